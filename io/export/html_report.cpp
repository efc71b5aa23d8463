#include "io/export/html_report.h"

#include <fmt/format.h>

#include <QByteArray>
#include <QString>

#include "analysis/layout/cells.h"

namespace tactus::io {
namespace {

// Kept to the CSS that QTextDocument knows too, since the PDF is printed from this page. It takes
// quadratic time over collapsed borders.
constexpr const char* pageStyle = R"(
body { font-family: sans-serif; color: #1c2128; background: #ffffff; }
main { display: block; max-width: 760px; margin: 32px auto; padding: 0 16px; }
h1 { font-size: x-large; } h2 { font-size: large; margin-top: 24px; }
h3 { font-size: medium; margin-top: 18px; margin-bottom: 4px; }
.answer { font-size: large; font-weight: bold; }
.note, .footer { color: #57606a; margin-top: 3px; margin-bottom: 3px; }
.footer { margin-top: 24px; }
.scrolls { overflow-x: auto; }
img { max-width: 100%; height: auto; }
table { font-size: small; }
th { background: #eef1f4; }
th, td { padding: 3px 6px; border-bottom: 1px solid #d8dee4; }
)";

class HtmlWriter {
public:
    explicit HtmlWriter(Language language) : language_(std::move(language)) {}

    std::string page(const Report& report) {
        html_ = fmt::format(
            "<!DOCTYPE html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>{}</title><style>{}</style></head><body><main>\n",
            report.languageCode, escaped(report.title), pageStyle);
        element("h1", "", report.title);
        for (const ReportSection& each : report.sections) {
            section(each);
        }
        if (!report.footer.empty()) {
            element("p", " class=\"footer\"", report.footer);
        }
        return std::move(html_) + "</main></body></html>\n";
    }

private:
    [[nodiscard]] std::string escaped(const Text& text) const {
        return QString::fromStdString(text.str(language_)).toHtmlEscaped().toStdString();
    }

    void element(const char* tag, const char* attributes, const Text& text) {
        html_ += fmt::format("<{0}{1}>{2}</{0}>\n", tag, attributes, escaped(text));
    }

    void section(const ReportSection& section) {
        if (!section.title.empty()) {
            element("h2", "", section.title);
        }
        element("p", " class=\"answer\"", section.answer);
        for (const Text& note : section.notes) {
            element("p", " class=\"note\"", note);
        }
        for (const DrawnFigure& figure : section.figures) {
            html_ +=
                fmt::format("<p><img alt=\"{}\" width=\"{}\" height=\"{}\" src=\"{}{}\"></p>\n",
                            escaped(figure.title), figure.width, figure.height, svgAddressPrefix,
                            QByteArray::fromStdString(figure.svg).toBase64().toStdString());
        }
        for (const layout::Table& each : section.tables) {
            if (!each.rows.empty()) {
                table(layout::withoutEmptyColumns(each));
            }
        }
    }

    void table(const layout::Table& table) {
        element("h3", "", table.title);
        html_ += "<div class=\"scrolls\"><table cellspacing=\"0\"><thead><tr>";
        std::vector<const char*> alignments;
        for (const layout::Column& column : table.columns) {
            const bool numeric = layout::isNumeric(table, alignments.size());
            alignments.push_back(numeric ? " align=\"right\"" : " align=\"left\"");
            element("th", alignments.back(), layout::withUnit(column.title, column.unit));
        }
        html_ += "</tr></thead>\n";
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            html_ += "<tr>";
            for (std::size_t i = 0; i < alignments.size(); ++i) {
                element("td", alignments[i], table.textAt(row, i));
            }
            html_ += "</tr>";
        }
        html_ += "</table></div>\n";
    }

    Language language_;
    std::string html_;
};

}  // namespace

std::string htmlOf(const Report& report, const Language& language) {
    return HtmlWriter(language).page(report);
}

}  // namespace tactus::io
