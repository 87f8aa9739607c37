#include "dice/edit/pd-roll-edit.h"
#include "pd-test.h"

#define ATTACK(armour, to_hit, damage)                                                   \
  "armour = " armour "; hit = d20; if(hit = 20, repeat(2, " damage "), if(hit + " to_hit \
  " >= armour, " damage ", 0))"

static void
test_additions (void)
{
  static const struct {
    const char *before;
    PdAddition addition;
    const char *after;
  } cases[] = {
    { "3d6", PD_ADD_BONUS, "3d6 + 1" },
    { "3d6 + 1", PD_ADD_BONUS, "3d6 + 2" },
    { "d20 >= 10", PD_ADD_DICE, "d20 + 1d6 >= 10" },
    { "d20 + 2", PD_ADD_KEEP_HIGHEST, "2d20kh1 + 2" },
    { "4dF", PD_ADD_REROLL, "4dFr<=-1" },
    { ATTACK ("15", "5", "2d6 + 3"), PD_ADD_REROLL_ONCE, ATTACK ("15", "5", "2d6ro<=1 + 3") },
    { ATTACK ("15", "5", "d8"), PD_ADD_EXPLODE, ATTACK ("15", "5", "d8!") },
    { "3d6>=5", PD_ADD_EXPLODE, "3d6! >=5" },
    { "d6! + d8", PD_ADD_EXPLODE, "d6! + d8!" },
    { "7", PD_ADD_EXPLODE, "7 + 1d6!" },
    { "3d6", PD_ADD_SUCCESSES, "3d6cs>=5" },
    { "2d4!", PD_ADD_OWN_FACES, "2d{1,2,3,4}!" },
    { "d8", PD_ADD_ATTACK, ATTACK ("15", "5", "d8") },
    { ATTACK ("15", "5", "d8"), PD_ADD_BONUS, ATTACK ("15", "5", "d8 + 1") },
    { ATTACK ("15", "5", "max(d8, 2)"), PD_ADD_DICE, ATTACK ("15", "5", "max(d8, 2) + 1d6") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (cases[i].before, NULL);
    g_autoptr (PdRoll) added = pd_roll_add (roll, cases[i].addition);

    g_assert_cmpstr (added->text, ==, cases[i].after);
  }
}

static void
test_parts (void)
{
  static const struct {
    const char *before;
    PdPart part;
    gint64 value;
    const char *after; /* With 12 for the part. */
  } cases[] = {
    { "d20", PD_PART_DICE, 1, "12d20" },
    { "３Ｗ６", PD_PART_SIDES, 6, "３Ｗ12" },
    { "3d6[fire]", PD_PART_DICE, 3, "12d6[fire]" },
    { "d%", PD_PART_SIDES, 100, "d12" },
    { "2d20kh", PD_PART_KEPT, 1, "2d20kh12" },
    { "100000d100000", PD_PART_DICE, 100000, "12d100000" },
    { "d6 + 1000000001", PD_PART_BONUS, PD_NO_PART },
    { "3d6cs>=-2", PD_PART_SUCCESS, PD_NO_PART },
    { "4dF", PD_PART_DICE, 4, "12dF" },
    { "d{1,2,2}", PD_PART_DICE, 1, "12d{1,2,2}" },
    { "3d{1,2,2}", PD_PART_SIDES, PD_NO_PART },
    { "3d{1,2,2}kh2 + 1", PD_PART_KEPT, 2, "3d{1,2,2}kh12 + 1" },
    { ATTACK ("15", "5", "2d{1,4} + 1"), PD_PART_BONUS, 1, ATTACK ("15", "5", "2d{1,4} + 12") },
    { "4d6kh3 + 2", PD_PART_SIDES, 6, "4d12kh3 + 2" },
    { "D8!+100", PD_PART_BONUS, 100, "D8!+12" },
    { "2d6 - 1", PD_PART_PENALTY, 1, "2d6 - 12" },
    { "d1r1", PD_PART_SIDES, 1, "d12r1" },
    { "20d20!ro<=2kh3 + 1", PD_PART_REROLL, 2, "20d20!ro<=12kh3 + 1" },
    { "20d20!ro<=2kh3 + 1", PD_PART_KEPT, 3, "20d20!ro<=2kh12 + 1" },
    { ATTACK ("15", "5", "3d20cs>=5"), PD_PART_SUCCESS, 5, ATTACK ("15", "5", "3d20cs>=12") },
    { "2d6r1", PD_PART_REROLL, PD_NO_PART },
    { ATTACK ("15", "5", "2d6 + 1"), PD_PART_BONUS, 1, ATTACK ("15", "5", "2d6 + 12") },
    { ATTACK ("15", "5", "d8"), PD_PART_DICE, 1, ATTACK ("15", "5", "12d8") },
    { ATTACK ("15", "5", "d8[火]"), PD_PART_TO_HIT, 5, ATTACK ("15", "12", "d8[火]") },
    { ATTACK ("9", "5", "d8 + d6"), PD_PART_ARMOUR, 9, ATTACK ("12", "5", "d8 + d6") },
    { ATTACK ("9", "5", "d8 + d6"), PD_PART_DICE, PD_NO_PART },
    { "armour = 9; hit = d20; if(hit = 20, repeat(2, d6), if(hit + 5 >= armour, d8, 0))",
      PD_PART_SIDES, PD_NO_PART },
    { "2d6 - 1", PD_PART_BONUS, PD_NO_PART },
    { "3d6cs>=-1", PD_PART_PENALTY, PD_NO_PART },
    { "2d6 + 1d4", PD_PART_BONUS, PD_NO_PART },
    { "2d6", PD_PART_ARMOUR, PD_NO_PART },
    { "", PD_PART_DICE, PD_NO_PART },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *after = pd_parts_write (cases[i].before, cases[i].part, 12);

    g_assert_cmpint (pd_parts_read (cases[i].before).values[cases[i].part], ==, cases[i].value);
    g_assert_cmpstr (after, ==, cases[i].after != NULL ? cases[i].after : cases[i].before);
  }
}

static void
test_critical_damage_follows_literals (void)
{
  g_autoptr (PdRoll) roll = pd_roll_parse (ATTACK ("15", "5", "d8[火] + 1"), NULL);
  g_autoptr (PdRoll) count = pd_roll_replace_literal (roll, roll->literals->len - 4, 12, NULL);
  g_autoptr (PdRoll) bonus = pd_roll_replace_literal (roll, roll->literals->len - 2, 12, NULL);
  g_autoptr (PdRoll) own = pd_roll_parse (ATTACK ("15", "5", "hit"), NULL);
  g_autofree char *description = pd_roll_describe (roll);
  g_autofree char *own_description = pd_roll_describe (own);

  g_assert_cmpstr (count->text, ==, ATTACK ("15", "5", "12d8[火] + 1"));
  g_assert_cmpstr (bonus->text, ==, ATTACK ("15", "5", "d8[火] + 12"));
  g_assert_true (g_str_has_prefix (description, "Hit if a d20 plus 5 reaches 15."));
  g_assert_true (g_str_has_prefix (own_description, "Roll "));
}

static void
test_literals (void)
{
  static const char *const wanted[] = { "7d6 + -2", "d7 + -2", "d6 + 7" };
  g_autoptr (PdRoll) roll = pd_roll_parse ("d6 + -2", NULL);

  g_assert_cmpuint (roll->literals->len, ==, G_N_ELEMENTS (wanted));
  g_assert_cmpint (g_array_index (roll->literals, PdLiteral, 2).value, ==, -2);
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++) {
    g_autoptr (PdRoll) changed = pd_roll_replace_literal (roll, i, 7, NULL);

    g_assert_cmpstr (changed->text, ==, wanted[i]);
  }
}

static void
test_removals (void)
{
  g_autoptr (PdRoll) attack = pd_roll_parse (ATTACK ("15", "5", "4d6ro<=2kh3 + d4!"), NULL);
  g_autoptr (PdRoll) simpler = pd_roll_remove_modifiers (attack);
  g_autoptr (PdRoll) damage = pd_roll_remove_attack (simpler);

  g_assert_cmpstr (simpler->text, ==, ATTACK ("15", "5", "3d6 + d4"));
  g_assert_cmpstr (damage->text, ==, "3d6 + d4");
  g_assert_null (pd_roll_remove_modifiers (damage));
  g_assert_null (pd_roll_remove_attack (damage));
}

/* Whatever dice and modifiers are added in whatever order, the d20 stays one die, or one of two. */
static void
check_stays_an_attack (const PdRoll *attack, int depth)
{
  g_autoptr (PdRoll) plain = pd_roll_remove_modifiers (attack);
  g_autoptr (PdRoll) damage = pd_roll_remove_attack (attack);

  g_assert_nonnull (damage);
  g_assert_null (strstr (damage->text, "armour"));
  g_assert_true (g_regex_match_simple ("hit = (d20|2d20k[hl]1);", attack->text, 0, 0));
  g_assert_true (plain == NULL || g_regex_match_simple ("hit = 1?d20;", plain->text, 0, 0));

  for (PdAddition addition = 0; depth > 0 && addition <= PD_ADD_KEEP_LOWEST; addition++) {
    g_autoptr (PdRoll) more = pd_roll_add (attack, addition);

    if (more != NULL)
      check_stays_an_attack (more, depth - 1);
  }
}

static void
test_additions_keep_an_attack (void)
{
  g_autoptr (PdRoll) attack = pd_roll_parse (ATTACK ("15", "5", "2d6 + 3"), NULL);

  check_stays_an_attack (attack, 3);
}

#define ATTACK_WITH_CRITICAL(critical, damage) \
  "armour=15;hit=d20;if(hit=20,repeat(2," critical "),if(hit+5>=armour," damage ",0))"

static void
test_spellings_of_an_attack (void)
{
  static const char *const spellings[] = {
    ATTACK_WITH_CRITICAL ("2d6+3", "2d6+3"),
    ATTACK_WITH_CRITICAL ("(2W6[fire]) + 3", "２ｄ６＋３"),
    " ARMOUR = (15); hit = 1D20; IF (hit == 20, repeat(2, 2d6+3), (if((hit + 5) ≥ armour, 2d6+3, 0))) ",
    "护甲＝15；命中＝d20；if（命中＝20，repeat（2，2d6＋3），if（命中＋5＞＝护甲，2d6＋3，0））",
  };
  g_autoptr (PdRoll) usual = pd_roll_parse (ATTACK ("15", "5", "2d6 + 3"), NULL);
  g_autofree char *description = pd_roll_describe (usual);
  PdParts wanted = pd_parts_read (usual->text);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (spellings[i], NULL);
    PdParts parts = pd_parts_read (spellings[i]);

    g_assert_cmpmem (&parts, sizeof parts, &wanted, sizeof wanted);
    pd_assert_string (pd_roll_describe (roll), description);
    g_assert_null (pd_roll_add (roll, PD_ADD_ATTACK));
  }
}

static void
test_other_rolls_are_not_attacks (void)
{
  static const char *const changes[][2] = {
    { "15;", "d15;" },           { "hit = 20", "hit > 20" },
    { "hit = 20", "hit = 19" },  { "hit = 20", "armour = 20" },
    { "hit + 5", "hit * 5" },    { "hit + 5", "hit + d5" },
    { "hit + 5", "armour + 5" }, { ">=", ">" },
    { ">= armour", ">= hit" },   { " 0))", " 1))" },
    { "0))", "0)) + 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = g_string_new (ATTACK ("15", "5", "d8"));

    g_string_replace (text, changes[i][0], changes[i][1], 1);

    g_autoptr (PdRoll) roll = pd_roll_parse (text->str, NULL);

    g_assert_nonnull (roll);
    g_assert_cmpint (pd_parts_read (text->str).values[PD_PART_ARMOUR], ==, PD_NO_PART);
  }
}

/* An edit to the damage must not overwrite a critical hit that the user made different. */
static void
test_critical_damage_must_be_the_same (void)
{
  static const char *const damages[] = {
    "4d6",     "4d8",    "4d6 + 1", "4d6 - 1",  "4d6 > 9",    "4d6 < 9",    "4d6r1",   "4d6r2",
    "4d6r<=2", "4d6ro1", "4d6!",    "4d6!!",    "4d6!5",      "4d6min2",    "4d6max2", "4d6kh3",
    "4d6kh2",  "4d6kl3", "4d6dh3",  "4d6cs>=5", "4d6cs>=5f1", "4d{1,2}",    "4d{1,3}", "{d4,d6}",
    "{d4,d8}", "{d4}",   "hit",     "armour",   "if(d2,1,2)", "if(d2,1,3)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (damages); j++) {
      g_autofree char *text =
          g_strdup_printf (ATTACK_WITH_CRITICAL ("%s", "%s"), damages[i], damages[j]);
      PdSpan damage;

      g_assert_cmpint (pd_parts_read (text).values[PD_PART_ARMOUR], ==, 15);
      g_assert_cmpint (pd_parts_find_damage (text, &damage), ==, i == j);
    }
  }
}

/* Expands each "_" of @pattern to some spaces, "#" and a digit to that one of @values, and other
 * characters to one of their spellings. The same @seed gives the same spaces and spellings. */
static char *
respell (const char *pattern, const gint64 *values, guint32 seed)
{
  static const char *const spaces[] = { "", "", " ", "   ", "\t", "\u3000" };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *text = g_string_new (NULL);

  for (const char *p = pattern; *p != '\0'; p++) {
    gunichar full_width = *p - '!' + U'！';
    int spelling = g_rand_int_range (random, 0, G_N_ELEMENTS (spaces));

    if (*p == '_')
      g_string_append (text, spaces[spelling]);
    else if (*p == '#')
      g_string_append_printf (text, "%" G_GINT64_FORMAT, values[*++p - '0']);
    else if (spelling == 0)
      g_string_append_unichar (text, full_width);
    else
      g_string_append_c (text, spelling == 1 ? g_ascii_toupper (*p) : *p);
  }

  return g_string_free (text, FALSE);
}

/* Random values often give a roll that cannot be rolled, and that must keep its parts too. */
static void
test_parts_of_respaced_rolls (void)
{
  /* The digit after each "#" is a PdPart. */
  static const char *const dice[] = {
    "#0d#1",
    "#0w#1_+_#5",
    "#0d#1ro_<=_#2kh#3_-_#6",
    "(_#0d#1!cs_>=_#4_[fire]_)_+_(_#5_)",
    "(_#0_)d(_#1_)dl1k#3r<=#2",
  };
  g_autoptr (GRand) random = pd_test_new_random ();

  for (int round = 0; round < 1000; round++) {
    const char *damage = dice[g_rand_int_range (random, 0, G_N_ELEMENTS (dice))];
    g_autofree char *pattern =
        round % 2 == 0
            ? g_strdup_printf ("_%s_", damage)
            : g_strdup_printf ("_armour_=_#8_;_hit_=_d20_;_if_(_hit_=_20_,_repeat_(_2_,_%s_)_,"
                               "_if_(_hit_+_#7_>=_armour_,_%s_,_0_)_)_",
                               damage, damage);
    guint32 seed = g_rand_int (random);
    PdParts wanted;

    for (PdPart part = 0; part < PD_N_PARTS; part++) {
      const char marker[] = { '#', (char) ('0' + part), '\0' };

      wanted.values[part] =
          strstr (pattern, marker) != NULL ? g_rand_int_range (random, 0, 13) : PD_NO_PART;
    }

    g_autofree char *text = respell (pattern, wanted.values, seed);
    PdParts parts = pd_parts_read (text);

    g_assert_cmpmem (&parts, sizeof parts, &wanted, sizeof wanted);
    for (PdPart part = 0; part < PD_N_PARTS; part++) {
      PdParts changed = wanted;

      changed.values[part] = g_rand_int_range (random, 0, 200);

      g_autofree char *after = respell (pattern, changed.values, seed);

      pd_assert_string (pd_parts_write (text, part, changed.values[part]), after);
    }
  }
}

static void
test_edits_of_a_respaced_attack (void)
{
  g_autoptr (PdRoll) roll = pd_roll_parse (ATTACK_WITH_CRITICAL ("1d100  +  1", "d%+1"), NULL);
  g_autoptr (PdRoll) replaced = pd_roll_replace_literal (roll, roll->literals->len - 2, 12, NULL);
  g_autoptr (PdRoll) added = pd_roll_add (roll, PD_ADD_EXPLODE);
  g_autoptr (PdRoll) advantage = pd_roll_add (roll, PD_ADD_KEEP_HIGHEST);
  g_autoptr (PdRoll) damage = pd_roll_remove_attack (roll);

  g_assert_cmpstr (replaced->text, ==, ATTACK_WITH_CRITICAL ("d%+12", "d%+12"));
  g_assert_cmpstr (added->text, ==, ATTACK_WITH_CRITICAL ("d%!+1", "d%!+1"));
  g_assert_true (g_str_has_prefix (advantage->text, "armour=15;hit=2d20kh1;"));
  g_assert_cmpstr (damage->text, ==, "d%+1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roll-edit/additions", test_additions);
  g_test_add_func ("/roll-edit/parts", test_parts);
  g_test_add_func ("/roll-edit/critical-damage-follows-literals",
                   test_critical_damage_follows_literals);
  g_test_add_func ("/roll-edit/literals", test_literals);
  g_test_add_func ("/roll-edit/removals", test_removals);
  g_test_add_func ("/roll-edit/additions-keep-an-attack", test_additions_keep_an_attack);
  g_test_add_func ("/roll-edit/spellings-of-an-attack", test_spellings_of_an_attack);
  g_test_add_func ("/roll-edit/other-rolls-are-not-attacks", test_other_rolls_are_not_attacks);
  g_test_add_func ("/roll-edit/critical-damage-must-be-the-same",
                   test_critical_damage_must_be_the_same);
  g_test_add_func ("/roll-edit/parts-of-respaced-rolls", test_parts_of_respaced_rolls);
  g_test_add_func ("/roll-edit/edits-of-a-respaced-attack", test_edits_of_a_respaced_attack);
  return g_test_run ();
}
