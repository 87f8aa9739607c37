/* A label is cut into words, each is looked up, and their roles together give its meaning. So
 * "Number of workers", "numWorkers" and "所需工人" need no entries of their own, while "Worker ID"
 * and "Gold per worker" are not taken for a need. Units in brackets are ignored. */

#include "pd-labels.h"

#include "mines/pd-mines-schema.h"
#include "pd-quantity.h"

#include <glib/gi18n.h>

#define MAX_LABEL_BYTES 120
#define MAX_HAN_WORD 3
#define MAX_TOTAL_BYTES 24

typedef enum {
  GOLD = 1 << 0,
  NEED = 1 << 1,
  LIMIT = 1 << 2,
  NAME = 1 << 3,
  ID = 1 << 4,
  NUMBER = 1 << 5, /* Means an index when alone, but not in "number of workers". */
  RATIO = 1 << 6,
  FILLER = 1 << 7,
  UNKNOWN = 1 << 8,
  RETURN = 1 << 9,

  /* These count only if no word for gold or need does. */
  PRICE = 1 << 10,
  POINTS = 1 << 11,
  TIME = 1 << 12,

  YEAR = 1 << 13, /* A filler in "Budget 2027", and otherwise unknown. */
} Role;

typedef struct {
  Role role;
  guint rank;
  const char *words; /* Case-folded, so "ß" is "ss". A phrase of two is written as one. */
  gboolean is_german;
} Entry;

static const Entry entries[] = {
  { GOLD, 4, "gold golds 黄金 黃金 金子 金量 含金量 储量 儲量" },
  { GOLD, 4, "goldmenge goldwert goldertrag", TRUE },
  { GOLD, 3, "value values val vals revenue payoff reward worth utility npv income" },
  { GOLD, 3, "价值 價值 価値 ценность 效益 收入 产量 產量" },
  { GOLD, 3, "wert werte nutzen nutzwert erlös umsatz gesamtwert", TRUE },
  { GOLD | RETURN, 3, "profit profits benefit benefits gain yield return 收益 利润 利潤" },
  { GOLD | RETURN, 3, "gewinn ertrag", TRUE },
  { GOLD, 2, "score" },
  { POINTS, 0, "points pts votes rating valeur valor punkte stimmen 得分 分数 评分 票数" },
  { POINTS | RETURN, 0, "roi returns rendite bénéfice rendement beneficio 收益率 利润率 回报率" },
  { PRICE, 0, "price prices salary salaries wage wages fee fees prix precio цена стоимость" },
  { PRICE, 0, "价格 價格 单价 工资 薪资 薪水 年薪" },
  { PRICE, 0, "preis gehalt lohn gebühr", TRUE },
  { TIME, 0, "time duration hours hrs minutes days zeit dauer stunden 时间 時間 工时 小时 耗时" },
  { GOLD, 0, "g v" },
  { NEED, PD_RANK_PEOPLE,
    "worker workers people person persons staff crew headcount teamsize miners men fte" },
  { NEED, PD_RANK_PEOPLE, "ftes manpower workforce employees labour labor need needs" },
  { NEED, PD_RANK_PEOPLE, "工人 人数 人數 人力 人员 人員 用工 矿工 礦工 人" },
  { NEED, PD_RANK_PEOPLE,
    "arbeiter arbeiterzahl arbeitskräfte personen personenzahl personal leute", TRUE },
  { NEED, PD_RANK_PEOPLE, "mitarbeiter mitarbeitende personalbedarf bedarf bergleute mannschaft",
    TRUE },
  { NEED, PD_RANK_WEIGHT, "weight weights wt wts mass size sizes volume effort 重量 体积 體積" },
  { NEED, PD_RANK_WEIGHT, "poids peso вес 重さ" },
  { NEED, PD_RANK_WEIGHT, "gewicht gewichte masse grösse volumen aufwand", TRUE },
  { NEED, PD_RANK_MONEY, "cost costs coût coste costo 成本 费用 費用 花费 花費 代价 代價" },
  { NEED, PD_RANK_MONEY, "kosten", TRUE },
  { NEED, 0, "w" },
  { LIMIT, PD_RANK_MONEY, "budget 预算 預算" },
  { LIMIT, 0, "capacity capacities cap limit max maximum available 容量 上限 可用 最大 承重" },
  { LIMIT, 0, "kapazität verfügbar verfügbare maximal maximales", TRUE },
  { NAME, 3, "name names title label rowlabels 行标签 名称 名稱 名字" },
  { NAME, 3, "bezeichnung projektname titel zeilenbeschriftungen", TRUE },
  { NAME, 2, "mine mines project projects item items object task site product" },
  { NAME, 2, "scheme schemes initiative initiatives proposal proposals" },
  { NAME, 2, "金矿 金礦 矿山 礦山 矿 礦 项目 項目 物品" },
  { NAME, 2, "projekt gegenstand bergwerk objekt artikel", TRUE },
  { ID, 0, "id index idx 编号 編號 序号 序號" },
  { NUMBER, 0, "no nr num number nummer #" },
  { RATIO, 0, "per ratio density pro je 每 人均 比" },
  { FILLER, 0, "of the in total count amount needed required expected estimated net knapsack" },
  { FILLER, 0, "anzahl der benötigte gesamt 所需 需要 需求 总 總 数 數 量 的 背包" },
};

/* Words for a total, in lower case. A row whose name only starts or ends with one may be a mine. */
static const char totals[] =
    "total|totals|grand total|subtotal|sub-total|sub total|sum|average|summe|gesamt|gesamtsumme|"
    "median|mean|avg|total selected|total chosen|total used|"
    "zwischensumme|teilsumme|gesamtergebnis|insgesamt|mittelwert|sous-total|total général|"
    "total general|total geral|totale|subtotale|totaal|subtotaal|eindtotaal|итого|всего|общий итог|"
    "합계|소계|총계|合计|合計|总计|總計|小计|小計|总和|共计|汇总|平均|合 计|总 计|総計";

/* Even alone, these may be names. */
static const char possible_totals[] =
    "min|max|minimum|maximum|result|"
    "ergebnis|somme|totale complessivo|suma|soma|summa|totalt|delsumma|i alt|yhteensä|razem|celkem|"
    "összesen|toplam|genel toplam|ara toplam|итог|разом|σύνολο|集計";

typedef struct {
  Role roles;
  guint gold_rank;
  guint need_ranks; /* A bit for each. */
  guint limit_rank;
  guint name_rank;
  gboolean is_german;
} Tally;

static gpointer
build_dictionary (gpointer data)
{
  GHashTable *dictionary = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_auto (GStrv) words = g_strsplit (entries[i].words, " ", -1);

    for (guint w = 0; words[w] != NULL; w++)
      g_hash_table_insert (dictionary, g_strdup (words[w]), (gpointer) &entries[i]);
  }

  return dictionary;
}

static gboolean
is_han (gunichar c)
{
  return g_unichar_get_script (c) == G_UNICODE_SCRIPT_HAN;
}

/* Chinese has no spaces, so each character becomes a word. count_phrase() joins them again. */
static GStrv
split_words (const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autoptr (GString) spaced = g_string_new (NULL);
  gunichar previous = ' ';
  guint depth = 0;

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    depth += c == '(' || c == '[';
    if (depth == 0 && (g_unichar_isalnum (c) || c == '#')) {
      if (!g_unichar_isalnum (previous) || is_han (c) || is_han (previous) ||
          (g_unichar_isupper (c) && g_unichar_islower (previous)))
        g_string_append_c (spaced, ' ');
      g_string_append_unichar (spaced, c);
    }

    depth -= depth > 0 && (c == ')' || c == ']');
    previous = c;
  }

  /* An unclosed bracket is not a unit. It may start a list, so the text is not a label. */
  if (depth > 0)
    g_string_truncate (spaced, 0);

  g_autofree char *folded = g_utf8_casefold (spaced->str, -1);

  return g_strsplit (g_strchug (folded), " ", -1);
}

/* Adds the longest known phrase at the start of @words to @tally. Returns: its number of words */
static guint
count_phrase (Tally *tally, char **words)
{
  static GOnce dictionary = G_ONCE_INIT;
  g_autoptr (GString) phrase = g_string_new (NULL);
  const Entry *entry = NULL;
  guint length = 1;

  g_once (&dictionary, build_dictionary, NULL);
  for (guint n = 0; n < MAX_HAN_WORD && words[n] != NULL; n++) {
    const Entry *found =
        g_hash_table_lookup (dictionary.retval, g_string_append (phrase, words[n])->str);

    if (found != NULL) {
      entry = found;
      length = n + 1;
    }
  }

  if (entry == NULL) {
    gboolean is_year = g_ascii_string_to_unsigned (words[0], 10, 2020, 2099, NULL, NULL);

    tally->roles |= is_year ? YEAR : pd_unit_is_word (words[0]) ? FILLER : UNKNOWN;
    return length;
  }

  guint *rank = entry->role & GOLD    ? &tally->gold_rank
                : entry->role & LIMIT ? &tally->limit_rank
                                      : &tally->name_rank;

  if (entry->role & NEED)
    tally->need_ranks |= 1 << entry->rank;
  else
    *rank = MAX (*rank, entry->rank);
  tally->roles |= entry->role;
  tally->is_german |= entry->is_german;
  return length;
}

/* "Labour cost" is money, and "Weight budget" a weight. */
static guint
rank_need (const Tally *tally)
{
  if (tally->need_ranks & 1 << PD_RANK_MONEY)
    return PD_RANK_MONEY;
  if (tally->need_ranks > 1)
    return g_bit_storage (tally->need_ranks) - 1;
  if (tally->roles & (PRICE | TIME))
    return tally->roles & PRICE ? PD_RANK_PRICE : PD_RANK_WEAK;
  return tally->limit_rank;
}

static PdLabel
interpret (const Tally *tally)
{
  Role roles = tally->roles;
  gboolean has_need = tally->need_ranks > 1;
  guint n_kinds = (tally->gold_rank > 0) + has_need + !!(roles & PRICE) + !!(roles & POINTS) +
                  !!(roles & TIME) + ((tally->need_ranks & (tally->need_ranks - 1)) > 0);
  gboolean is_exact = (roles & (UNKNOWN | RATIO)) == 0 && (roles & (YEAR | LIMIT)) != YEAR;
  gboolean is_pure = is_exact && (roles & NAME) == 0 && n_kinds <= 1;

  if (roles & ID)
    return (PdLabel){ PD_MEANS_INDEX, 0, is_exact };
  if (has_need && ((roles & RATIO) || tally->gold_rank > 0))
    return (PdLabel){ PD_MEANS_NOTHING };
  if ((roles & GOLD) && (tally->gold_rank > 0 || rank_need (tally) == 0))
    return (PdLabel){ PD_MEANS_GOLD, tally->gold_rank, is_pure && (roles & LIMIT) == 0 };
  if (roles & (LIMIT | NEED))
    return (PdLabel){ roles & LIMIT ? PD_MEANS_CREW : PD_MEANS_NEED, rank_need (tally), is_pure };
  if (roles & PRICE)
    return (PdLabel){ PD_MEANS_PRICE, PD_RANK_PRICE, is_pure };
  if (roles & POINTS)
    return (PdLabel){ PD_MEANS_GOLD, PD_RANK_WEAK, is_pure };
  if ((roles & TIME) && (roles & RATIO) == 0)
    return (PdLabel){ PD_MEANS_NEED, PD_RANK_WEAK, is_pure };
  if ((roles & NUMBER) && is_exact)
    return (PdLabel){ PD_MEANS_INDEX, 0, TRUE };
  if (roles & NAME)
    return (PdLabel){ PD_MEANS_NAME, tally->name_rank, is_exact };
  return (PdLabel){ PD_MEANS_NOTHING };
}

PdLabel
pd_label_read (const char *text)
{
  if (strnlen (text, MAX_LABEL_BYTES) == MAX_LABEL_BYTES)
    return (PdLabel){ PD_MEANS_NOTHING };

  g_auto (GStrv) words = split_words (text);
  Tally tally = { 0 };

  for (guint i = 0; words[i] != NULL;)
    i += count_phrase (&tally, words + i);

  PdLabel label = interpret (&tally);

  label.is_german = tally.is_german;
  label.is_return = (tally.roles & RETURN) != 0;
  return label;
}

gboolean
pd_label_means (PdLabel label, PdMeaning meaning)
{
  return label.meaning == meaning && label.rank > 0;
}

gboolean
pd_label_is_money (PdLabel label)
{
  return label.meaning != PD_MEANS_GOLD && label.meaning != PD_MEANS_NAME &&
         (label.rank == PD_RANK_PRICE || label.rank == PD_RANK_MONEY);
}

guint
pd_label_find_further_column (const char *title)
{
  g_autofree char *folded = g_utf8_casefold (title, -1);

  for (guint column = PD_MINE_MUST + 1; column < pd_mine_list_schema.n_columns; column++) {
    const char *english = pd_mine_list_schema.columns[column].title;
    g_autofree char *translated = g_utf8_casefold (_ (english), -1);

    if (g_ascii_strcasecmp (title, english) == 0 || g_str_equal (folded, translated))
      return column;
  }

  return 0;
}

static gpointer
build_totals (gpointer data)
{
  GHashTable *set = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char **words = g_strsplit (totals, "|", -1);
  g_autofree char **possible = g_strsplit (possible_totals, "|", -1);

  for (guint i = 0; words[i] != NULL; i++)
    g_hash_table_insert (set, words[i], GUINT_TO_POINTER (PD_TOTAL_YES));
  for (guint i = 0; possible[i] != NULL; i++)
    g_hash_table_insert (set, possible[i], GUINT_TO_POINTER (PD_TOTAL_PERHAPS));
  return set;
}

static PdTotalMatch
match_word (const char *start, const char *end)
{
  static GOnce set = G_ONCE_INIT;
  char word[MAX_TOTAL_BYTES + 8];
  char *out = word;

  if (end - start < 3 || end - start > MAX_TOTAL_BYTES || g_ascii_isdigit (end[-1]))
    return PD_TOTAL_NO;

  for (const char *p = start; p < end && out < word + MAX_TOTAL_BYTES; p = g_utf8_next_char (p)) {
    if ((guchar) *p < 0x80)
      *out++ = g_ascii_isupper (*p) ? g_ascii_tolower (*p) : *p;
    else
      out += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (p)), out);
  }

  *out = '\0';
  return GPOINTER_TO_UINT (g_hash_table_lookup (g_once (&set, build_totals, NULL), word));
}

PdTotalMatch
pd_label_match_total (const char *text)
{
  const char *start = text;

  while (*start == '*')
    start++;

  const char *end = start;

  /* What follows the label, such as ":" or " (5 mines)", does not count. */
  while (*end != '\0' && *end != '(' && (*end != *"（" || !g_str_has_prefix (end, "（")))
    end++;
  if (end - start >= 3 && strncmp (end - 3, "：", 3) == 0)
    end -= 3;
  while (end > start && !g_ascii_isalnum (end[-1]) && strchr (" :.*=", end[-1]) != NULL)
    end--;

  PdTotalMatch whole = match_word (start, end);

  if (whole != PD_TOTAL_NO)
    return whole;

  const char *first_end = start + strcspn (start, " :");
  const char *last = end;

  while (last > start && last[-1] != ' ')
    last--;

  /* Chinese has no space before the last word, which has two characters. */
  if (end - last > 6 && (guchar) end[-6] >= 0xE0 && (guchar) end[-3] >= 0xE0)
    last = end - 6;
  return (first_end < end && match_word (start, first_end)) ||
                 (last > start && match_word (last, end))
             ? PD_TOTAL_PERHAPS
             : PD_TOTAL_NO;
}
