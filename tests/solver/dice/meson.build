unit_tests += {
  'dice': [files('test-dice.c'), solver_dep],
  'contest': [files('test-contest.c'), solver_dep],
  'grammar': [files('test-grammar.c', 'naive-roll.c', 'random-roll.c', 'write-roll.c'), solver_dep],
  'notation': [files('test-notation.c', 'roll-checks.c'), solver_dep],
  'pools': [files('test-pools.c', 'roll-checks.c'), solver_dep],
  'programs': [files('test-programs.c', 'naive-program.c', 'random-program.c'), solver_dep],
  'roll-edit': [files('test-roll-edit.c'), solver_dep],
}
