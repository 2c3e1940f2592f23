#include "host/html.h"

#include "base/names.h"

void html_put(const char *text, FILE *out)
{
    while (*text) {
        wchar_t letter = text_next(&text);
        if (!text_is_shown(letter))
            fputc('?', out);
        else if (text_is_plain(letter) && !strchr("<>&\"'", letter))
            fputc(letter, out);
        else
            fprintf(out, "&#%d;", (int)letter);
    }
}

FILE *html_open(Writer *page, const char *title, const char *root)
{
    FILE *out = writer_open(page);
    fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n" HTML_MARK "\n<style>\n"
          "body { background: #14171c; color: #d8dce2; max-width: 60em;\n"
          "  margin: 2em auto; padding: 0 1em; font: 1rem/1.5 monospace }\n"
          "h1, h2 { color: #f2c14e }\n"
          "a { color: #7cc4ff }\n"
          "table { border-collapse: collapse }\n"
          "th, td { padding: .2em .8em; text-align: left }\n"
          "tr:nth-child(even) { background: #1f242c }\n"
          "</style>\n<title>",
          out);
    html_put(title, out);
    fputs("</title>\n", out);
    if (root)
        fprintf(out, "<p><a href=\"%sindex.html\">All standings</a>\n", root);
    fputs("<h1>", out);
    html_put(title, out);
    fputs("</h1>\n", out);
    return out;
}

void html_open_table(const char *headings, FILE *out)
{
    Names names = names_split(headings, ",");
    fputs("<table>\n<tr>", out);
    for (int i = 0; i < names.count; i++)
        fprintf(out, "<th>%s", names.items[i]);
    fputc('\n', out);
    names_free(&names);
}
