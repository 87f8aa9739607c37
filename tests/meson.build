test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'ASAN_OPTIONS': 'quarantine_size_mb=64',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PAYDIRT': app.full_path(),
  'PAYDIRT_CLI': cli.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
})

# What the tests of the views share. contrast.c sees each line of text before it is drawn.
view_checks_dep = declare_dependency(
  link_whole: static_library('view-checks', 'views/view-checks.c', 'views/contrast.c',
    dependencies: views_dep,
  ),
  link_args: '-Wl,--wrap=pango_cairo_show_layout_line',
  dependencies: views_dep,
)

# GLib tests, as name: [sources, dependencies].
unit_tests = {
  'decimal': ['solver/test-decimal.c', solver_dep],
  'public': ['solver/test-public.c', solver_dep],
  'threads': ['solver/test-threads.c', solver_dep],
  'table': ['model/test-table.c', model_dep],
  'limit-list': ['model/test-limit-list.c', model_dep],
  'gallery': [
    files('model/gallery/test-gallery.c', 'model/gallery/play.c', 'model/gallery/rules.c'),
    model_dep,
  ],
  'mine-columns': ['model/test-mine-columns.c', model_dep],
  'document': ['model/test-document.c', model_dep],
  'files': ['formats/test-files.c', formats_dep],
  'slides': ['formats/test-slides.c', [formats_dep, answers_dep]],
  'squares': ['formats/test-squares.c', formats_dep],
  'saved': ['formats/test-saved.c', formats_dep],
  'figure': ['figure/test-figure.c', figure_dep],
  'numbers': ['answers/test-numbers.c', answers_dep],
  'shown-numbers': ['answers/test-shown-numbers.c', formats_dep],
  'wording': ['answers/test-wording.c', answers_dep],
  'pages': ['views/test-pages.c', view_checks_dep],
  'practice': ['views/test-practice.c', view_checks_dep],
  'report': ['views/test-report.c', view_checks_dep],
  'learning-views': ['views/test-learning-views.c', view_checks_dep],
  'why-views': ['views/test-why-views.c', view_checks_dep],
  'outcomes-view': ['views/test-outcomes-view.c', view_checks_dep],
  'board-map': ['views/test-board-map.c', view_checks_dep],
  'position-view': ['views/test-position-view.c', view_checks_dep],
  'jobs': ['app/test-jobs.c', app_dep],
}

foreach topic : ['mines', 'dice', 'board']
  unit_tests += {
    topic + '-views': ['views/test-@0@-views.c'.format(topic), view_checks_dep],
  }
endforeach

subdir('solver/mines')
subdir('solver/dice')
subdir('solver/board')
subdir('formats/import')
subdir('fuzz')

foreach name, parts : unit_tests
  test(name, executable('test-' + name, parts[0], dependencies: parts[1]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

# These run the window from inside.
monkey = executable('monkey', 'app/monkey.c', 'app/monkey-steps.c', 'app/inside.c', resources,
  dependencies: app_dep,
)
executable('time-window', 'app/time-window.c', 'app/inside.c', resources, dependencies: app_dep)

# The system's own, for which pyatspi is packaged.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

script_tests = {
  'project': 'test_project.py',
  'cli': 'cli/test_cli.py',
  'limits': 'cli/test_limits.py',
  'cli-pages': 'cli/test_pages.py',
  'cli-rules': 'cli/test_rules.py',
  'cli-teaching': 'cli/test_teaching.py',
  'manual': 'cli/test_manual.py',
  'access': 'app/test_access.py',
  'editing': 'app/test_editing.py',
  'documents': 'app/test_documents.py',
  'drops': 'app/test_drops.py',
  'paper': 'app/test_paper.py',
  'portal': 'app/test_portal.py',
  'wayland': 'app/test_wayland.py',
  'mishaps': 'app/test_mishaps.py',
  'monkey': 'app/test_monkey.py',
  'present': 'app/test_present.py',
  'preview': 'app/test_preview.py',
  'program-window': 'app/test_program.py',
  'report-window': 'app/test_report.py',
  'planning': 'app/test_planning.py',
  'teaching': 'app/test_teaching.py',
  'transfer': 'app/test_transfer.py',
}

# Each problem's own, for the command line and the window.
foreach topic : ['mines', 'dice', 'board']
  foreach folder : ['cli', 'app']
    script_tests += {folder + '-' + topic: folder / 'test_@0@.py'.format(topic)}
  endforeach
endforeach

foreach name, script : script_tests
  test(name, python,
    args: files('tap.py', script),
    depends: [app, cli, compiled_schema, monkey],
    env: test_env,
    priority: 1,
    protocol: 'tap',
    suite: script.startswith('app/') ? 'window' : 'scripts',
    timeout: 900,
  )
endforeach

subdir('install')
