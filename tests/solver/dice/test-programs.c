/* AnyDice programs: each rule of the language, the limits, and random programs. */

#include "dice/anydice/pd-program-edit.h"
#include "dice/evaluate/pd-odds.h"
#include "naive-program.h"
#include "pd-test.h"

#include <math.h>

#define N_RANDOM_PROGRAMS 1000

#define LOWEST_FIRST "set \"position order\" to \"lowest first\" "
#define DEPTH(n) "set \"maximum function depth\" to " #n " "

static PdOutputs *
run_with (const char *text, const PdOptions *options, GError **error)
{
  g_autoptr (PdProgram) program = pd_program_parse (text, error);

  return program != NULL ? pd_program_run (program, options, NULL, NULL, NULL, error) : NULL;
}

static PdOutputs *
run (const char *text)
{
  g_autoptr (GError) error = NULL;
  PdOutputs *outputs = run_with (text, NULL, &error);

  if (outputs == NULL)
    g_error ("%s\n%s", text, error->message);
  return outputs;
}

/* The totals of each output, with their ways in lowest terms where those are not 1: "2 3*2 4; 7".
 */
static char *
describe (const char *program)
{
  g_autoptr (PdOutputs) outputs = run (program);
  GString *text = g_string_new (NULL);
  g_auto (mpz_t) common, ways;

  mpz_inits (common, ways, NULL);
  for (guint i = 0; i < pd_outputs_get_count (outputs); i++) {
    const PdOdds *odds = pd_outputs_get_odds (outputs, i);

    mpz_set_ui (common, 0);
    for (gsize j = 0; j < odds->n; j++)
      mpz_gcd (common, common, odds->ways[j]);

    g_string_append (text, i > 0 ? "; " : "");
    for (gsize j = 0; j < odds->n; j++) {
      mpz_divexact (ways, odds->ways[j], common);

      g_autofree char *digits = pd_integer_to_string (ways);

      g_string_append_printf (text, "%s%" G_GINT64_FORMAT, j > 0 ? " " : "", odds->totals[j]);
      if (mpz_cmp_ui (ways, 1) != 0)
        g_string_append_printf (text, "*%s", digits);
    }
  }

  return g_string_free (text, FALSE);
}

static void
check_all (const char *const cases[][2], gsize n, const char *start)
{
  for (gsize i = 0; i < n; i++) {
    g_autofree char *program = g_strconcat (start, cases[i][0], NULL);
    g_autofree char *found = describe (program);

    if (!g_str_equal (found, cases[i][1]))
      g_error ("%s\ngives “%s”, not “%s”", program, found, cases[i][1]);
  }
}

static void
test_expressions (void)
{
  static const char *const cases[][2] = {
    /* Sequences */
    { "{1, 1, 2}", "1*2 2" },
    { "{}", "" },
    { "{1. .2:2, 5:0, 3..1, {7, 8}, 9:-1}", "1*2 2*2 7 8" },
    { "{2d2}", "2 3 4" },
    { "1@{d{5, 3, 3}}", "3" },
    { "3@{{1, 2}:2}", "1" },

    /* Precedence */
    { "-2^2", "4" },
    { "2^3^2", "64" },
    { "#3d2", "1 2" },
    { "1|0&0", "0" },
    { "2^1@{3}", "8" },
    { "1@2d2", "1 2*3" },
    { "1 + 2 * 3 = 7 & 5 > 3 > 0", "1" },

    /* Arithmetic and logic */
    { "{-7 / 2, 7 / -2, 7 / 0}", "-3*2 0" },
    { "{1, 2} * {3, 4}", "21" },
    { "d{-1, 1, 2} ^ -1", "-1 0 1" },
    { "d{0} ^ -1", "-9223372036854775808" },
    { "0 ^ 0", "1" },
    { "{2 & 3, 0 | -1, !5, !{1, -1}}", "0 1*3" },
    { "#+{1, 2}", "2" },
    { "-{1, 2}", "-3" },
    { "#-(3d6)", "3" },
    { "1@-(2d2)", "-2 -1*3" },

    /* Comparisons */
    { "{1, 5, 6} >= 5", "2" },
    { "5 > {1, 5, 6}", "1" },
    { "{{1, 2} < {1, 2, 0}, {2} > {1, 9}, {1, 2} = {1, 2}, {} < {0}}", "1" },
    { "d4 <= {1, 2}", "0 1*3" },
    { "2d2 = 3", "0 1" },

    /* Dice */
    { "d-2", "-2 -1" },
    { "d0", "0" },
    { "#d(3d6)", "3" },
    { "#(1d(3d6))", "3" },
    { "#(2d(3d6))", "2" },
    { "#({1, 2}d6)", "3" },
    { "0d6", "0" },
    { "#(0d6)", "1" },
    { "-2d2", "-4 -3*2 -2" },
    { "d2d2", "1*2 2*3 3*2 4" },
    { "#(d2d2)", "1" },

    /* Lengths and positions */
    { "{#-120, #0, #{}, #d{}}", "0*2 1 3" },
    { "{1@-372, {3, 3, 4}@372, 0@5}", "-3 0 4" },
    { "{1, 1, 3, 9}@3d2", "3 5*6 6" },
    { "4@3d6", "0" },

    /* The empty die */
    { "d{} + {1, 2}", "3" },
    { "d{} - d2", "-2 -1" },
    { "d{} | 5", "1" },
    { "{d{} + d{}, d{} * 1, 1 / d{}, d{} ^ 1, d{} = 0, d{} & 1, 2d{}, 0d{}, d{}d6}", "" },
    { "{1@d{}, -d{}, !d{}, [absolute d{}], [middle 1 of d{}], [explode d{}]}", "" },
    { "#(d2d{})", "0" },

    /* Built-ins */
    { "[absolute d{-1, 1, 2}]", "1*2 2" },
    { "[2d2 contains 1]", "0 1*3" },
    { "[count {1, 1, 2} in {1, 2, 1}]", "5" },
    { "[count {2, 2} in 2d2]", "0 2*2 4" },
    { "[explode d2]", "1*4 3*2 5 6" },
    { "[explode d{0, -1}]", "-1*7 0" },
    { "[highest 5 of 2d2]", "2 3*2 4" },
    { "[lowest -1 of 2d2]", "0" },
    { "[middle 1 of 4d2]", "1*5 2*11" },
    { "[highest 1 of d2 and d3]", "1 2*3 3*2" },
    { "[lowest 2 of d2 and 1 and {2, 3}]", "2 3" },
    { "[lowest of d2 and d2]", "1*3 2" },
    { "{[maximum of 3d6], [maximum of d{}]}", "0 18" },
    { "{1@[reverse {1, 2}], 1@[sort {1, 5, 3}]}", "2 5" },
  };

  check_all (cases, G_N_ELEMENTS (cases), "output ");
}

static void
test_statements (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "N:2 X:2 output\\ a\ncomment \\NdX", "2 3*2 4" },
    { "X: d2 output X + X", "2 3*2 4" },
    { "if 0 { X: 1 } else if -1 { X: 2 } else { X: 3 } output X", "2" },
    { "loop X over {1, 2} { Y: X } output X + Y", "4" },
    { "if 0 { output UNKNOWN + [unknown] }", "" },
    { "set \"explode depth\" to 1 output [explode d2]", "1*2 3 4" },
    { LOWEST_FIRST "output 1@{5, 1} output 1@372 output 1@2d2", "5; 2; 1*3 2" },
    { LOWEST_FIRST "output [highest 1 of 2d2] output 1@[sort {5, 1}]", "1 2*3; 1" },

    /* Text from a web page */
    { "\ufeffoutput\u00a01\u200c\u200b+ 2\r\n", "3" },
    { "set “position order” to “lowest first” output 1@372 named “a \"b\"”", "2" },
    { "output 1 named \"a “b”\" output 2 named “”", "1; 2" },

    /* Quoted in a forum or a mail */
    { "> X: 3\r\n>\r\n\r\n>output X\r\n> > 2", "1" },
    { "> > output 3\n>\n>> >= 4", "0" },
    { "```anydice\n> output 3\n```", "3" },
    { "> ```\n> output 3\n> ```\n", "3" },
    { "```\noutput 3\n> 2\n```", "1" },

    /* Names of functions */
    { "function: if A output B:? { result: A - B } output [if 5 output 3]", "2" },
    { "function: f X:n { result: 1 } output [f 0] function: f Y:s { result: 2 } output [f 0]",
      "1; 2" },
    { "output [absolute 3] function: absolute X { result: 0 } output [absolute 3]", "3; 0" },
    { "function: f A { result: #A } function: f A B { result: 0 } output [f 2 d6]", "2" },
    { "function: A A { result: A } output [1 2]", "1" },

    /* Arguments and results */
    { "function: f X:s { result: #X } output [f 123]", "1" },
    { "function: f X:d { result: 2dX } output [f {1, 2}] output [f 4]", "6; 8" },
    { "function: f X { result: X } output #[f 3d6] output #[f {1, 2}]", "3; 2" },
    { "function: f X:n { result: {X, X} } output [f 1] output [f d2]", "1; 2 4" },
    { "function: f X:s { result: 10 * 1@X + 2@X } output [f 2d2]", "11 21*2 22" },
    { "function: f X:n { if X = 1 { result: 2d2 } result: 0 } output [f d2]", "0*4 2 3*2 4" },
    { "function: f X:n { if X > 1 { result: X } } output [f d3] output [f d1] output [f 1]",
      "2 3; ; " },
    { "function: f X:n { if X = 1 { result: d{} } result: X } "
      "function: g X:n { result: [f dX] } output [g d{2, 3}]",
      "2*3 3" },
    { "function: f X:n { if X { result: X } result: [f d{}] } output [f d{0, 5}]", "5" },

    /* Scope, and the order of runs */
    { "function: g { result: X } function: f { X: 2 result: [g] } X: 1 output [f] output X",
      "2; 1" },
    { "N: 0 function: f A:n B:n { N: N + 1 result: 100 * N + 10 * A + B } output [f d2 (d2)]",
      "111 221 312 422" },
    { "function: f A:n B:n { B: B + 1 result: B } output [f d3 0] output [f 0 (d2)]",
      "1 2 3; 2 3" },
    { "function: f A:n B:n { A: A + 1 result: A } output [f 0 (d3)]", "1" },
    { "N: 0 function: f S:s { N: N + 1 result: 10 * N + S } output [f 2d2] output [f d2]",
      "14 23*2 32; 11 22" },
    { LOWEST_FIRST "N: 0 function: f S:s { N: N + 1 result: 10 * N + S } output [f 2d2]",
      "12 23*2 34" },
    { "function: f S:s { X: S + 0 S: {9} result: X } output [f 2d2]", "2 3*2 4" },
    { "L: {} function: f S:s { X: 1@L L: S result: X } output [f 2d2]", "0 2*3" },

    /* Depth */
    { "function: f { result: 1 + [f] } output [f] " DEPTH (3) "output [f]", "10; 3" },
    { DEPTH (1) "function: f { result: [absolute 1] } output [f]", "" },
    { DEPTH (50000) "function: f { result: 1 + [f] } output [f]", "50000" },

    /* Calls that are remembered */
    { "function: f { result: 1 + [f] } function: g { result: [f] } output [f] output [g]",
      "10; 9" },
    { "function: g { result: 3d6 > X } function: f { result: [g] } "
      "X: 0 output [f] X: 18 output [f] function: g { result: 7 } output [f]",
      "1; 0; 7" },
    { "function: f { result: 1@2d2 } output [f] " LOWEST_FIRST "output [f]", "1 2*3; 1*3 2" },
    { DEPTH (99) "function: f N:n { if N < 2 { result: N } result: [f N - 1] + [f N - 2] } "
                 "output [f 90]",
      "2880067194370816120" },
  };

  check_all (cases, G_N_ELEMENTS (cases), "");
}

/* Each pair is equal, and the first has far too many rolls to list. */
static void
test_large_pools (void)
{
  static const char *const cases[][3] = {
    { "(S >= 7) - (S = 1)", "40d10", "40d{-1, 0:5, 1:4}" },
    { "{1..3}@S", "30d20", "[highest 3 of 30d20]" },
    { "#S@S + (#S - 1)@S", "30d{1, 1, 2, 5..20}", "[lowest 2 of 30d{1, 1, 2, 5..20}]" },
    { "[count {3, 17} in S]", "25d20", "25d(d10 = 1)" },
    { "1@S + 3@S", "30d20", "{1, 3}@30d20" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *call =
        g_strdup_printf ("function: f S:s { result: %s } output [f %s]", cases[i][0], cases[i][1]);
    g_autofree char *direct = g_strconcat ("output ", cases[i][2], NULL);
    g_autofree char *wanted = describe (direct);

    pd_assert_string (describe (call), wanted);
  }
}

static void
test_names (void)
{
  g_autoptr (PdOutputs) outputs =
      run ("A: -7 B: d6 C: 2d6 D: d{1, 1, 2} E: {1} F: d{0..5} G: {} H: d{}\n"
           "output 1 named \"[A] [B] [C] [D] [E] [F] [G] [H] [[A]] [a] [A ] [Z] \\\" output 2");

  g_assert_cmpstr (pd_outputs_get_name (outputs, 0), ==,
                   "-7 d6 2d6 d{?} {?} d{0..5} {} d{} [-7] [a] [A ] [Z] \\");
  g_assert_cmpstr (pd_outputs_get_name (outputs, 1), ==, "output 2");
}

static void
test_errors (void)
{
  /* The program, the text at fault, and part of the message. */
  static const char *const cases[][3] = {
    { "\\ 骰子 \\\noutput 1 + BONSU", "BONSU", "Line 2: The variable BONSU" },
    { "output 1\r\n\r\noutput [roll 2]", "[roll 2]", "Line 3: There is no function [roll ?]" },
    { "output [f] function: f { result: 1 }", "[f]", "no function" },
    { "> X: 1\n> output Y", "Y", "Line 2: The variable Y" },
    { "> output 3\noutput 4", ">", "only if every line starts with it" },
    { "output 3 > > 4", ">", "Expected a number" },
    { "output (1 +", "+", "the program ends" },
    { "output 1 \\ note", "\\", "closing backslash" },
    { "output 1 named \"a", "\"", "closing quotation" },
    { "output 1 named “a", "“", "closing quotation" },
    { "output \"a\"", "\"a\"", "Expected a number" },
    { "output 1 × 2", "×", "Expected a statement" },
    { "output []", "]", "Expected a number" },
    { "function: f X:q {}", "q", "the type" },
    { "function: f { output 1 }", "output", "inside a function" },
    { "function: f { if 1 { set \"a\" to 1 } }", "set", "inside a function" },
    { "function: f { function: g {} }", "function", "inside a function" },
    { "function: f { result: 1 X: 2 }", "X", "Expected “}”" },
    { "result: 1", "result", "Only a function" },
    { "if d6 > 3 {}", "d6 > 3", "not dice" },
    { "if d{} {}", "d{}", "not dice" },
    { "function: f { if [absolute 1] { result: [f] } } output [f]", "[absolute 1]",
      "maximum function depth" },
    { "if {1} {}", "{1}", "not a sequence" },
    { "loop X over 3 {}", "3", "needs a sequence" },
    { "output {1..d6}", "1..d6", "A range" },
    { "output {1:d6}", "1:d6", "repeats" },
    { "output 1 + d2@3d6", "d2@3d6", "not dice" },
    { "output 2^-1", "2^-1", "negative exponent" },
    { "set \"explode depth\" to 0", "set \"explode depth\" to 0", "at least 1" },
    { "set \"depth\" to 1", "set \"depth\" to 1", "The options" },
    { "set \"position order\" to 1", "set \"position order\" to 1", "highest first" },

    /* Limits */
    { "output 9223372036854775808", "9223372036854775808", "63 bits" },
    { "output 2^63", "2^63", "63 bits" },
    { "output d2 * 2^62", "d2 * 2^62", "63 bits" },
    { "output {1..1000001}", "1..1000001", "1,000,000 numbers" },
    { "S: {1} loop N over {1..99} { S: {S:2} }", "S:2", "1,000,000 numbers" },
    { "output d1000000000", "d1000000000", "1.0" },
    { "loop N over {0..1000} { output N }", "output N", "1,000" },
    { "function: f S:s { result: S + 0 }\noutput [f 30d30]", "[f 30d30]",
      "Line 2: The program would run for longer" },
    { DEPTH (999999999) "function: f { result: [f] } output [ f ]", "[f]", "100,000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (run_with (cases[i][0], NULL, &error));
    pd_assert_contains (error->message, cases[i][2]);

    glong start = pd_error_get_position (error);

    pd_assert_string (g_utf8_substring (cases[i][0], start, start + pd_error_get_length (error)),
                      cases[i][1]);
  }
}

static char *
nest (const char *start, const char *open, const char *middle, const char *close, guint n)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < 2 * n; i++)
    g_string_append_printf (text, "%s%s", i == n ? middle : "", i < n ? open : close);
  return g_string_free (text, FALSE);
}

static gpointer
try_nesting (gpointer data)
{
  static const char *const shapes[][4] = {
    { "output ", "1|1=1+1*1^1@1d(", "1", ")" }, { "output ", "{", "1", "}" },
    { "output ", "[sort ", "1", "]" },          { "output ", "-", "1", "" },
    { "", "if 1 {", "output 1", "}" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autofree char *deep = nest (shapes[i][0], shapes[i][1], shapes[i][2], shapes[i][3], 200);
    g_autofree char *deeper = nest (shapes[i][0], shapes[i][1], shapes[i][2], shapes[i][3], 5000);

    pd_assert_string (describe (deep), "1");
    g_assert_null (run_with (deeper, NULL, &error));
    pd_assert_refused (error, "200 levels");
  }

  g_autofree char *sum = nest ("output ", "1+", "1", "", 40000);
  g_autofree char *chain = nest ("", "if 0 {} else ", "{ output 1 }", "", 7000);
  g_autofree char *too_long = nest ("output ", "1+", "1", "", 50000);

  pd_assert_string (describe (sum), "40001");
  pd_assert_string (describe (chain), "1");
  g_assert_null (run_with (too_long, NULL, &error));
  pd_assert_refused (error, "100,000 characters");
  g_assert_null (run_with ("output \xff", NULL, &error));
  pd_assert_refused (error, "UTF-8");
  return NULL;
}

static void
test_nesting (void)
{
  g_thread_join (g_thread_new ("nesting", try_nesting, NULL));
}

static void
cancel (double fraction, gpointer partial, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_stopping (void)
{
  const char *endless = "S: {1..100000}\nloop A over S { loop B over S {} }";
  g_autoptr (PdProgram) program = pd_program_parse (endless, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PdOptions) options = pd_options_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (pd_program_run (program, NULL, cancellable, cancel, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);

  options->seconds_spent = 59.99;
  g_assert_null (run_with (endless, options, &error));
  pd_assert_refused (error, "Line 2: The program would run for longer than the limit of a minute");

  options->seconds_spent = 0;
  pd_options_set_memory_limit (options, 1000000);
  g_assert_null (run_with (DEPTH (999) "\nfunction: f S { result: [f {S, 1..99}] }\noutput [f 1]",
                           options, &error));
  pd_assert_refused (error, "Line 2: The program would use more memory");
}

static void
test_editing (void)
{
  const char *text = "\\ 骰 \\ AC: 15 LOW: - 2 SUM: 1 + 2 if 1 { IN: 3 } AC: 4 output AC";
  g_autoptr (GArray) knobs = pd_program_read_knobs (text);

  g_assert_cmpuint (knobs->len, ==, 2);
  g_assert_cmpstr (g_array_index (knobs, PdKnob, 0).name, ==, "AC");
  g_assert_cmpint (g_array_index (knobs, PdKnob, 0).value, ==, 15);
  g_assert_cmpint (g_array_index (knobs, PdKnob, 1).value, ==, -2);
  pd_assert_string (pd_program_write_knob (text, "LOW", 7),
                    "\\ 骰 \\ AC: 15 LOW: 7 SUM: 1 + 2 if 1 { IN: 3 } AC: 4 output AC");
  pd_assert_string (pd_program_write_knob ("A: 1 A: 2", "A", -3), "A: -3 A: 2");
  pd_assert_string (pd_program_write_knob ("> A: 1\n> B: 2", "B", 3), "> A: 1\n> B: 3");
  pd_assert_string (pd_program_strip_markdown ("> if 1 {\n>   A: 1\n>\n> }", FALSE),
                    "if 1 {\n  A: 1\n\n}");

  g_assert_true (pd_text_is_program (text));
  g_assert_true (pd_text_is_program ("output 3d6"));
  g_assert_true (pd_text_is_program ("> output 3d6 +"));
  g_assert_true (pd_text_is_program ("function: half written {"));
  g_assert_true (pd_text_is_program ("X: 2\n  output Xd6 +"));
  g_assert_false (pd_text_is_program ("CREW: 10\nmine\tannual output\tworkers\nA\t1\t2"));
  g_assert_false (pd_text_is_program ("output daily,workers\n1,2"));
  g_assert_false (pd_text_is_program ("3d6 + 2"));
  g_assert_false (pd_text_is_program ("output = 3; d6 + output"));
  g_assert_false (pd_text_is_program ("name,gold,output \nA,1,2"));
}

static void
test_random (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  guint n_compared = 0;

  for (int round = 0; round < N_RANDOM_PROGRAMS; round++) {
    g_auto (Program) program;
    Value wanted[N_OUTPUTS];
    gboolean reached_depth;

    program_init (&program, random);
    if (!program_run (&program, wanted, &reached_depth))
      continue;

    g_autofree char *text = program_write (&program);
    g_autoptr (PdOutputs) outputs = run (text);

    for (guint i = 0; i < N_OUTPUTS; i++) {
      const PdOdds *odds = pd_outputs_get_odds (outputs, i);
      gboolean same = odds->n == wanted[i].n;

      for (gsize j = 0; same && j < odds->n; j++)
        same = odds->totals[j] == wanted[i].items[j] &&
               fabs (pd_ratio_estimate (odds->ways[j], odds->out_of) / wanted[i].chances[j] - 1) <
                   1e-10;
      if (!same)
        g_error ("Output %u differs:\n%s", i + 1, text);
    }

    g_assert_cmpint (pd_outputs_get_depth_reached (outputs) > 0, ==, reached_depth);
    n_compared++;
  }

  g_assert_cmpuint (n_compared, >, N_RANDOM_PROGRAMS / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/programs/expressions", test_expressions);
  g_test_add_func ("/programs/statements", test_statements);
  g_test_add_func ("/programs/large-pools", test_large_pools);
  g_test_add_func ("/programs/names", test_names);
  g_test_add_func ("/programs/errors", test_errors);
  g_test_add_func ("/programs/nesting", test_nesting);
  g_test_add_func ("/programs/stopping", test_stopping);
  g_test_add_func ("/programs/editing", test_editing);
  g_test_add_func ("/programs/random", test_random);
  return g_test_run ();
}
