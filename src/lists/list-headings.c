/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "list-headings.h"

#include "notation.h"

/* Not gettext's: a file has to read the same whatever language the program runs in. Each list has
 * the words of every language in po/LINGUAS, spelt as simplify() leaves them. */
static const struct
{
  NimColumn column;
  const char *names;
} headings[] = {
  { { NIM_COLUMN_LEFT_OUT },
    "# no nr num number id item pupil pupils student name team class date level difficulty total"
    " mark marks points score answer answers solution winner result nimsum xor"
    " nummer schuler schulerin klasse datum stufe summe punkte antwort losung gewinner sieger"
    " ergebnis nimsumme"
    " numero alumno alumna estudiante nombre equipo clase fecha nivel puntos puntuacion"
    " calificacion respuesta solucion ganador resultado sumanim"
    " eleve eleves nom prenom nometprenom nomdeleleve equipe classe niveau difficulte bareme"
    " reponse reponses corrige gagnant vainqueur resultat sommedenim sommenim"
    " aluno aluna alunos estudante nome nomedoaluno turma data dificuldade pontos pontuacao"
    " resposta respostas solucao gabarito vencedor somanim"
    " номер пп noпп ученик ученица ученика ученики имя фамилия фио команда класс дата уровень"
    " сложность вариант итого всего сумма оценка отметка балл баллы очки ответ ответы решение"
    " победитель результат нимсумма вопроса задачи задания"
    " م رقم الرقم تلميذ التلميذ طالب الطالب اسم الاسم الفريق الصف التاريخ المستوى درجة الدرجة"
    " الدرجات العلامة اجابة الاجابة الجواب الحل فايز الفايز النتيجة مجموعنيم"
    " 序号 编号 题号 学号 学生 姓名 名字 班级 日期 难度 分数 得分 分值 答案 赢家 胜者 获胜者 结果 尼姆和" },
  { { NIM_COLUMN_QUESTION },
    "q question problem exercise frage aufgabe pregunta ejercicio سوال السوال تمرين 问题 题目"
    " exercice probleme questao pergunta exercicio вопрос задача задание упражнение" },
  { { NIM_COLUMN_NOTE },
    "note notes comment comments notiz notizen anmerkung bemerkung kommentar nota notas comentario"
    " remarque remarques commentaire commentaires observacao observacoes anotacao comentarios"
    " примечание примечания заметка заметки комментарии пояснение"
    " ملاحظة ملاحظات الملاحظات 备注 注释" },
  { { NIM_COLUMN_POSITION }, "position stellung posicion posicao позиция وضعية الوضعية 局面" },
  { { NIM_COLUMN_HEAP },
    "heap pile haufen monton tas monte pilha кучка куча كومة الكومة 堆"
    " a b c d e f g h i j k l а б в г д е с" },
  { { NIM_COLUMN_RULE, "max" },
    "maximum maxtake limit hochstens maximal maximo limite الحد الاقصى الحدالاقصى 最多 上限 最大"
    " auplus максимум макс лимит предел небольше неболее" },
  { { NIM_COLUMN_RULE, "take" },
    "nehmen tomar quitar coger prendre retirer tirar pegar retirar брать взять اخذ الاخذ 取 可取" },
};

static const char yes[] =
    "yes y x true 1 ja j wahr si s verdadero oui vrai sim verdadeiro да истина نعم 是";
static const char no[] = "no n false 0 normal nein falsch falso non faux nao нет ложь لا 否";
static const char totals[] =
    "total totals sum average summe gesamt suma somme moyenne soma media итого всего сумма المجموع 合计 总计";

/* Lower case, with no accents or punctuation, and nothing from a bracket on: "Marks (of 5)". */
static GStrv
simplify (const char *text)
{
  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  g_autofree char *folded = g_utf8_casefold (decomposed, -1);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *at = folded; *at && *at != '('; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isalnum (c) || c == '#')
        g_string_append_unichar (plain, c);
      else if (c == 0xb0) /* "N°", which is not the heap n */
        g_string_append_c (plain, 'o');
      else if (g_unichar_isspace (c) || c == '_')
        g_string_append_c (plain, ' ');
    }
  return g_strsplit (g_strstrip (plain->str), " ", -1);
}

static gboolean
is_listed (const char *names, const char *name)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  return g_strv_contains ((const char *const *) each, name);
}

static NimColumn
look_up (const char *name)
{
  gboolean takes_value = FALSE;
  const char *rule = nim_rule_word_find (name, &takes_value);

  if (rule)
    return (NimColumn){ takes_value ? NIM_COLUMN_RULE : NIM_COLUMN_FLAG, rule };
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    if (is_listed (headings[i].names, name))
      return headings[i].column;
  return (NimColumn){ NIM_COLUMN_UNKNOWN };
}

NimColumn
nim_column_from_heading (const char *heading)
{
  g_auto (GStrv) words = simplify (heading);
  g_autofree char *whole = g_strjoinv (NULL, words);
  NimColumn column = look_up (whole);

  if (column.kind != NIM_COLUMN_UNKNOWN || g_strv_length (words) != 2)
    return column;

  /* "Heap A", "Pupil name", "Question no." */
  NimColumnKind first = look_up (words[0]).kind;
  if (first == NIM_COLUMN_HEAP && g_utf8_strlen (words[1], -1) == 1)
    column.kind = NIM_COLUMN_HEAP;
  else if ((first == NIM_COLUMN_LEFT_OUT || first == NIM_COLUMN_QUESTION)
           && look_up (words[1]).kind == NIM_COLUMN_LEFT_OUT)
    column.kind = NIM_COLUMN_LEFT_OUT;
  return column;
}

gboolean
nim_cell_says_total (const char *cell)
{
  g_auto (GStrv) words = simplify (cell);
  return words[0] && !words[1] && is_listed (totals, words[0]);
}

gboolean
nim_column_read_flag (NimColumn column, const char *cell, gboolean *holds)
{
  g_auto (GStrv) words = simplify (cell);
  g_autofree char *answer = g_strjoinv (" ", words);

  *holds = g_str_equal (answer, column.rule) || is_listed (yes, answer);
  return *holds || is_listed (no, answer);
}
