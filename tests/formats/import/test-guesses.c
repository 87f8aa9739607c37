/* Totals, headers, sections, prices and units. */

#include "import-samples.h"

#define HEADER "name,gold,workers\n"
#define ROWS "North,400,5\nSouth,500,6\nEast,200,3\n"
#define AB "a,10,1\nb,25,3\n"
#define CD "c,47,6\nd,90,2\n"
#define ABCD "a|10|1; b|25|3; c|47|6; d|90|2"

static const Sample totals[] = {
  { "two-headings-for-names",
    "Site,Project,Gold,Workers\nHill,North,400,5\n,South,500,6\nHill,East,200,3\n", MINES },
  { "by-department", HEADER AB "Web total,35,4\n" CD "Total of Core,137,8\n", ABCD, "lines 4, 7" },
  { "nameless", HEADER AB ",35,4\n" CD ",137,8\n,172,12\n", ABCD, "lines 4, 7, 8" },
  { "of-one-mine", HEADER "e,3,3\n,3,3\n" AB ",35,4\n" CD ",137,8\n", "e|3|3; " ABCD,
    "lines 3, 6, 9" },
  { "nested", HEADER AB "x total,35,4\nc,47,6\ny total,47,6\nx and y total,82,10\nd,90,2\n", ABCD,
    "lines 4, 6, 7" },
  { "in-another-column",
    "team," HEADER "x,a,10,1\nx,b,25,3\nx 汇总,,35,4\ny,c,47,6\ny,d,90,2\ny Итог,,137,8\n", ABCD,
    "lines 4, 7" },
  { "chinese", HEADER AB "研发部小计,35,4\n" CD, ABCD, "line 4" },
  { "unknown-words", HEADER AB "Jumla,35,4\n" CD "Jumla,137,8\n", ABCD, "Lines 4, 7 seem" },
  { "above-their-groups", HEADER "Web,35,4\n" AB "Core,137,8\n" CD, ABCD, "Lines 2, 5 seem" },
  { "shown-by-the-grand-total", HEADER AB "Web,35,4\n" CD "Total,172,12\n", ABCD, "Line 4 seems" },
  { "mine-shown-by-the-grand-total", HEADER AB "e,35,4\nTotal,70,8\n", "a|10|1; b|25|3; e|35|4",
    "total on line 5" },
  { "mine-like-a-sum", HEADER AB "e,35,4\n" CD, "a|10|1; b|25|3; e|35|4; c|47|6; d|90|2",
    "Line 4 may be" },
  { "two-mines-like-a-sum", HEADER AB "e,35,4\nf,35,4\n", "a|10|1; b|25|3; e|35|4; f|35|4",
    "may be" },
  { "no-names", "gold,workers\n1,2\n3,5\n4,7\n9,1\n8,2\n17,3\n", "|1|2; |3|5; |9|1; |8|2",
    "Lines 4, 7 seem" },
  { "name-like-a-word", HEADER "Soma,1,2\n" AB, "Soma|1|2; a|10|1; b|25|3", "Line 2 may be" },
  { "on-top", HEADER "Everything,172,12\n" AB CD, "Everything|172|12; " ABCD, "Line 2 may be" },
  { "rounded", HEADER "a,1.4,1\nb,2.4,2\n,4,3\n", "a|1.4|1; b|2.4|2", "Line 4 seems" },
  { "of-rounded-parts", HEADER "a,140,1\nb,240,2\n,381,3\n", "a|140|1; b|240|2", "Line 4 seems" },
  { "stale", HEADER AB "Web total,60,9\n", "a|10|1; b|25|3; Web total|60|9", "Line 4 may be" },
  { "statistics", HEADER AB CD "Median,36,2.5\nMax,90,6\n", ABCD "; Max|90|6", "Line 7 may be" },
  { "under-the-total", HEADER AB CD "Total,172,12\nGoal,150,9\n", ABCD "; Goal|150|9",
    "follows the total" },
  { "nameless-mine", HEADER AB ",35,4\n" CD, "a|10|1; b|25|3; |35|4; c|47|6; d|90|2",
    "Line 4 may be" },
  { "pivot", "Sum of Gold,Sum of Workers,Row Labels\n10,1,a\n25,3,b\n35,4,Grand Total\n",
    "a|10|1; b|25|3", "total on line 4" },
  { "header-for-each-group", "Web,gold,workers\n" AB "\nCore,gold,workers\n" CD, ABCD,
    "Line 5 was taken as the title" },
  { "gold-alone", HEADER AB "Web total,35,\n" CD, ABCD, "line 4" },
};

static const Sample headers[] = {
  { "years", "name,gold,workers\n,2030,2030\n" ROWS, MINES, "Lines 1, 2" },
  { "no-years", "name,gold,workers\na,2030,2030\nb,1,2\n", "a|2030|2030; b|1|2" },
  { "units", "Limit: 2 kg\nItem,Value,Weight\nUnit,$,g\na,1,500\n", "a|1|500", "2000 g", "2000" },
  { "merged", "Item,Cost,,,Value\n,Staff,Parts,Total,\na,1,2,3,9\n", "a|9|3", "“Cost Total”" },
  { "merged-and-filled", "Item,Cost,Cost,Cost,Value\nItem,Staff,Parts,Total,Value\na,1,2,3,9\n",
    "a|9|3", "“Cost Total”" },
  { "merged-with-no-total", "Item,Cost,,Value\n,Labour,Parts,\na,1,2,9\n", NULL, "not clear" },
  { "split", "Item,Value,Resources,\n,,People,Rooms\na,9,2,1\n", "a|9|2", "Lines 1, 2" },
  { "unknown-words", "nom,or,ouvriers\n,2030,2030\n" ROWS, MINES, "Lines 1, 2" },
  { "title-to-the-right", ",Draft,Private\n" HEADER ROWS, MINES },
  { "data-frame", "    name  workers  gold\n0  North        5   400\n1  South        6   500\n",
    "North|400|5; South|500|6" },
  { "data-frame-trimmed", "workers gold\n0 5 400\n1 6 500\n\n[2 rows x 2 columns]\n",
    "|400|5; |500|6" },
  { "data-frame-unknown-words", "     a  b\n0  400  5\n1  500  6\n", "|400|5; |500|6",
    "“a” was taken" },
  { "chosen", "1,2\n3,4\n", "|3|4", "“1”", .options.header = { 1, 1 } },
};

static const Sample sections[] = {
  { "title-and-header", HEADER ROWS "STAFF\nwho,age\nJo,30\n", MINES, "Line 5 is in another" },
  { "header-alone", HEADER ROWS "\nName,Age,Grade\nJo,30,2\n", MINES, "Line 6 is in another" },
  { "same-header", HEADER ROWS "\nLast year\n" HEADER "a,1,2\n", MINES, "Line 6 is in another" },
  { "assumptions", HEADER ROWS "\nAssumptions\nRate,0.05\nWorkers,9\n", MINES,
    "Line 7 is in another", "9" },
  { "notes-with-numbers", HEADER ROWS "\nNotes:\nPrices are net\nReserve,5,1\n", MINES,
    "Line 8 is in another" },
  { "under-the-grand-total",
    HEADER AB "Subtotal,35,4\n" CD "Subtotal,137,8\nTotal,172,12\n\nRejected\ne,99,1\n", ABCD,
    "Line 11 is in another" },
  { "titles-after-sums", HEADER "Web\n" AB "All web,35,4\nCore\n" CD "All core,137,8\n", ABCD,
    "Lines 2, 6 were taken as the titles" },
  { "title-under-the-header",
    "ID,Name,Value,Cost\n,Web\nP1,a,10,1\nP2,b,25,3\n,Web total,35,4\n\n,Core\nP3,c,47,6\nP4,d,90,2\n",
    ABCD, "Lines 2, 7 were taken as the titles" },
  { "unit-above-the-header", "Budget,$2M\nName,Estimate ($k),\n,Value,Cost\n" AB CD, ABCD,
    "converted", "2000" },
  { "groups", HEADER "Web\n" AB "\nCore\n" CD, ABCD, "Lines 2, 6 were taken as the titles" },
  { "remark-in-a-mine", "name,gold,workers,note\n" AB "\ne,,,later\n" CD, NULL,
    "Line 5, column 2" },
  { "total-budget", "name,value,cost\n" AB CD "\nTotal budget,5\n", ABCD, NULL, "5" },
  { "words-in-a-mine", HEADER AB "\ne,lots,many\n" CD, NULL, "Line 5, column 2" },
};

static const Sample prices[] = {
  { "salary", "Player,Salary,Form\na,900,7\n", "a|7|900", "“Form” was taken as gold" },
  { "fee", "Budget,50\nTalk,Fee,Votes\na,20,7\n", "a|7|20", "“Fee” as workers", "50" },
  { "beside-a-weight", "Item,Price,Weight\na,20,7\n", "a|20|7" },
  { "beside-a-cost", "Item,Cost,Price\na,7,20\n", "a|20|7" },
  { "beside-hours", "Job,Hours,Fee\na,7,20\n", "a|20|7" },
  { "beside-both", "Item,Price,Value,Weight\na,1,20,7\n", "a|20|7", "“Price” were not used" },
  { "across", "Item,a,b\nPrice,1,2\nValue,30,40\n", "a|30|1; b|40|2", "“Price” as workers" },
  { "story-points", "Task,Story points,Value\na,3,20\n", "a|20|3", "“Value” was taken as gold" },
  { "hours-beside-a-cost", "Task,Hours,Cost,Value\na,1,3,20\n", "a|20|3", "“Hours” were not used" },
};

#define WITH_LIMIT(limit, heading, cell) limit "\nItem,Value," heading "\na,1," cell "\n"

static const Sample units[] = {
  { "after-a-slash", "Capacity,3000 g\nname,value,Weight / kg\n" AB, "a|10|1; b|25|3", "converted",
    "3" },
  { "joined", "Capacity,3000 g\nname,value,weightKg\n" AB, "a|10|1; b|25|3", "converted", "3" },
  { "noughts", "Budget,$3000\nname,value,Cost $'000\n" AB, "a|10|1; b|25|3", "converted", "3" },
  { "thousand-euros", "Budget,3000 €\nname,value,Cost (T€)\n" AB, "a|10|1; b|25|3", "converted",
    "3" },
  { "crores", "Budget 2031,₹30000000\nname,value,Cost (crore)\n" AB, "a|10|1; b|25|3", "converted",
    "3" },
  { "limit-too-large", "Budget,$3M\nname,value,Cost\n" AB, "a|10|1; b|25|3", "far from",
    "3000000" },
  { "limit-too-small", "Capacity,0.003\nname,value,Weight\n" AB, "a|10|1; b|25|3", "far from",
    "0.003" },
  { "percent-in-the-header", "Cost,Return (%)\n200,14\n", "|28|200", "percentage of" },
  { "rate-in-the-header", "Cost,Profit at 5%\n200,14\n", "|14|200", "" },
  { "clock-without-a-unit", "Votes,Length of time\n5,2:30\n", "|5|2.5", "hours and minutes" },
  { "thousands", WITH_LIMIT ("Budget (€),25000", "Cost (k€)", "7"), "a|1|7", "25 k€", "25" },
  { "millions", WITH_LIMIT ("Budget ($m),1.5", "Cost ($000)", "7"), "a|1|7", "1500 k$", "1500" },
  { "suffix", WITH_LIMIT ("Budget,$2M", "Cost in thousands", "7"), "a|1|7", "2000", "2000" },
  { "chinese", WITH_LIMIT ("预算（元）,300000", "成本（万元）", "7"), "a|1|7", "30", "30" },
  { "same", WITH_LIMIT ("Budget ($k),25", "Cost ($k)", "7"), "a|1|7", NULL, "25" },
  { "same-sign", WITH_LIMIT ("Budget,$25", "Cost ($k)", "$7"), "a|1|7", "same unit", "25" },
  { "bare-limit", WITH_LIMIT ("Budget,25", "Cost ($k)", "7"), "a|1|7", "same unit", "25" },
  { "bare-column", WITH_LIMIT ("Budget ($k),25", "Cost", "7"), "a|1|7", "same unit", "25" },
  { "bare-column-and-suffix", WITH_LIMIT ("Budget,$25k", "Cost", "7"), "a|1|7", "far from",
    "25000" },
  { "cell-with-suffix", WITH_LIMIT ("Budget ($k),25", "Cost ($k)", "$1.2M"), "a|1|1200",
    "converted", "25" },
  { "pounds", WITH_LIMIT ("Capacity,10,lb", "Weight (kg)", "2"), "a|1|2", "converted",
    "4.5359237" },
  { "unit-in-cells", WITH_LIMIT ("Capacity: 2 kg", "Weight", "500 g\nb,2,1.5 kg"),
    "a|1|500; b|2|1500", "converted to g", "2000" },
  { "currencies", WITH_LIMIT ("Budget (EUR),25", "Cost ($)", "7"), NULL, "is in €" },
  { "days-and-hours", WITH_LIMIT ("Limit: 2 days", "Hours", "7"), NULL, "is in days" },
  { "hours", WITH_LIMIT ("Limit: 2 hours", "Time (min)", "70"), "a|1|70", "120 min", "120" },
  { "clock", WITH_LIMIT ("Limit,7:30", "Duration", "1:15"), "a|1|1.25", "converted to h", "7.5" },
  { "clock-in-minutes", WITH_LIMIT ("Limit,7:20", "Hours", "1:10\nb,2,2"), "a|1|70; b|2|120",
    "converted to min", "440" },
  { "clock-under-minutes", WITH_LIMIT ("Limit,60", "Minutes", "3:30"), "a|1|3.5",
    "converted to min", "60" },
  { "least-is-no-minute", WITH_LIMIT ("Workers,9", "Min. workers", "2"), "a|1|2", NULL, "9" },
  { "typed",
    WITH_LIMIT ("Budget (EUR),25", "Cost ($k)", "7"),
    "a|1|7",
    "converted",
    "3100",
    { .limit = (char *) "3.1M" } },
  { "percent-of-cost", "Share,Price,Return\na,250,12.5%\n", "a|31.25|250",
    "percentage of “Price”" },
  { "percent-of-nothing", "Item,Weight,Value\na,250,12%\n", NULL, "is a percentage" },
  { "percent-unused", "x,y,z,risk\na,250,12,5%\n", "a|250|12", "“y” was taken" },
};

#define SEED 20270301
#define N_TABLES 1500

/* Writes a report with mines among its other rows, and the same mines as a Sample lists them. */
typedef struct {
  GRand *rand;
  GString *text;
  GString *mines;
  const char *separator;
  gboolean is_need_first;
  guint label_style;
  guint n_mines;
} Report;

static guint
draw (Report *self, guint n)
{
  return g_rand_int_range (self->rand, 0, (int) n);
}

static void
add_row (Report *self, const char *name, const char *gold, const char *need)
{
  const char *s = self->separator;

  g_string_append_printf (self->text, "%s%s%s%s%s\n", name, s, self->is_need_first ? need : gold, s,
                          self->is_need_first ? gold : need);
}

static void
add_numbers (Report *self, const char *name, const guint *values)
{
  g_autofree char *gold = g_strdup_printf ("%u", values[0]);
  g_autofree char *need = g_strdup_printf ("%u", values[1]);

  add_row (self, name, gold, need);
}

/* Adds mines, or groups of them, with their total. One mine in ten is the sum of those before. */
static void
add_group (Report *self, guint depth, guint *outer)
{
  static const char *const labels[] = { "Subtotal", "Team total", "Nord Ergebnis", "华东小计", "" };
  guint sums[2] = { 0 };

  for (guint i = 0, n = 2 + draw (self, 3); i < n; i++) {
    guint values[] = { 1 + draw (self, 90000), 1 + draw (self, 900) };
    g_autofree char *name = g_strdup_printf ("Pit %u", self->n_mines + 1);

    if (depth > 0) {
      add_group (self, depth - 1, sums);
      continue;
    }

    if (i >= 2 && draw (self, 10) == 0)
      memcpy (values, sums, sizeof values);
    add_numbers (self, name, values);
    g_string_append_printf (self->mines, "%s%s|%u|%u", self->n_mines++ > 0 ? "; " : "", name,
                            values[0], values[1]);
    sums[0] += values[0];
    sums[1] += values[1];
  }

  add_numbers (self, labels[self->label_style], sums);
  g_string_append (self->text, draw (self, 3) == 0 ? "\n" : "");
  outer[0] += sums[0];
  outer[1] += sums[1];
}

static void
test_hidden_tables (void)
{
  static const char *const separators[] = { ",", ";", "\t" };
  static const char *const titles[] = { "", "Plan for 2031\n\n",
                                        "Gold and workers\nSecond draft\n" };
  static const char *const footers[] = { "", "\nSource: our survey\n",
                                         "\nAssumptions\nRate|5\nYears|3\n",
                                         "\nStaff\nName|Age|Grade\nJo|31|2\nKim|45|7\n" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint round = 0; round < N_TABLES && !g_test_failed (); round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GString) mines = g_string_new (NULL);
    Report self = { rand, text, mines, separators[round % 3], g_rand_boolean (rand) };
    guint sums[2] = { 0 };

    self.label_style = draw (&self, 5);
    g_string_append_printf (text, "%sBudget|700\n", titles[draw (&self, 3)]);
    add_row (&self, "Project", "Value", "Cost");
    if (draw (&self, 3) == 0)
      add_row (&self, "", "2031", "2031");
    add_group (&self, draw (&self, 3), sums);
    g_string_append (text, footers[draw (&self, 4)]);
    g_string_replace (text, "|", self.separator, 0);

    g_autoptr (GBytes) bytes = bytes_from_text (text->str);

    check_bytes (bytes, &(Sample){ .mines = mines->str, .message = "left out", .crew = "700" });
    if (g_test_failed ())
      g_test_message ("%s", text->str);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_samples ("/import/sums", totals, G_N_ELEMENTS (totals));
  add_samples ("/import/headers", headers, G_N_ELEMENTS (headers));
  add_samples ("/import/sections", sections, G_N_ELEMENTS (sections));
  add_samples ("/import/prices", prices, G_N_ELEMENTS (prices));
  add_samples ("/import/units", units, G_N_ELEMENTS (units));
  g_test_add_func ("/import/hidden-tables", test_hidden_tables);
  return g_test_run ();
}
