#include "io/table/workbook.h"

#include <fmt/format.h>

#include <QDate>
#include <QRegularExpression>
#include <cmath>
#include <map>

#include "io/table/cells.h"
#include "io/table/limits.h"
#include "io/table/table_head.h"
#include "io/table/xml_walk.h"

// The parts of SpreadsheetML (ECMA-376) that hold values.
namespace tactus::io {
namespace {

constexpr std::size_t mostSheetRows = 1'048'576;
constexpr std::size_t mostSheetColumns = 16'384;
constexpr std::size_t mostSheets = 1000;

struct SheetEntry {
    std::string name;
    std::string member;
    bool isHidden = false;
};

struct Workbook {
    const ZipArchive& archive;
    const Progress& progress;
    std::vector<std::string> sharedTexts;
    std::vector<bool> stylesShowTime;

    void walk(const std::string& member,
              const std::function<void(QXmlStreamReader&)>& visit) const {
        if (const auto part = archive.open(member)) {
            walkXml(*part, archive.file(), progress, visit);
            archive.close();
        }
    }
};

/// Gathers the text of the <t> and <v> elements, but not that of phonetic guides.
class CellCharacters {
public:
    void read(const QXmlStreamReader& xml) {
        if (xml.isCharacters() && isInside_ && !isPhonetic_) {
            text_ += xml.text();
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            isInside_ = xml.isStartElement();
        } else if (xml.name() == u"rPh") {
            isPhonetic_ = xml.isStartElement();
        }
    }

    std::string take() { return tabbedCell(std::exchange(text_, {}).toStdString()); }

private:
    QString text_;
    bool isInside_ = false;
    bool isPhonetic_ = false;
};

std::vector<SheetEntry> sheetsOf(const Workbook& book) {
    std::map<QString, QString> targets;
    book.walk("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
        if (opensElement(xml, u"Relationship")) {
            targets[attributeOf(xml, u"Id")] = attributeOf(xml, u"Target");
        }
    });
    std::vector<SheetEntry> sheets;
    book.walk("xl/workbook.xml", [&](QXmlStreamReader& xml) {
        if (opensElement(xml, u"sheet") && sheets.size() < mostSheets) {
            const QString& target = targets[attributeOf(xml, u"id")];
            sheets.push_back(
                {attributeOf(xml, u"name").toStdString(),
                 (target.startsWith(u'/') ? target.mid(1) : "xl/" + target).toStdString(),
                 attributeOf(xml, u"state").endsWith(u"idden")});
        }
    });
    return sheets;
}

void readSharedTexts(Workbook& book) {
    CellCharacters characters;
    book.walk("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
        characters.read(xml);
        if (xml.isEndElement() && xml.name() == u"si") {
            book.sharedTexts.push_back(characters.take());
        }
    });
}

/// A cell that is shown as a time holds days.
void readTimeStyles(Workbook& book) {
    const QRegularExpression literals(uR"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\])"_qs);
    const QRegularExpression timeFields(u"[hsd]|yy"_qs);
    std::map<int, bool> showsTime;
    for (const int builtIn : {14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47}) {
        showsTime[builtIn] = true;
    }
    bool inCellStyles = false;
    book.walk("xl/styles.xml", [&](QXmlStreamReader& xml) {
        if (opensElement(xml, u"numFmt")) {
            showsTime[attributeOf(xml, u"numFmtId").toInt()] =
                attributeOf(xml, u"formatCode").toLower().remove(literals).contains(timeFields);
        } else if (xml.name() == u"cellXfs") {
            inCellStyles = xml.isStartElement();
        } else if (inCellStyles && opensElement(xml, u"xf")) {
            book.stylesShowTime.push_back(showsTime[attributeOf(xml, u"numFmtId").toInt()]);
        }
    });
}

/// A duration as h:mm:ss, and anything past the first year as a date. Only differences of dates
/// matter, so the workbook's epoch does not.
std::string writtenTime(const std::string& serial) {
    constexpr double longestDuration = 366;
    constexpr double lastDate = 2'958'465;
    const double days = readCell(serial).value;
    if (!Range{0, lastDate}.contains(days)) {
        return serial;
    }
    const double wholeDays = days > longestDuration ? std::floor(days) : 0;
    const int finestMicros = wholeDays > 0 ? 10 : 1;  // 15 digits hold a date to 9 µs
    const auto micros =
        finestMicros * std::llround((days - wholeDays) * secondsPerDay * 1e6 / finestMicros);
    const std::string date = QDate(1899, 12, 30)
                                 .addDays(static_cast<qint64>(wholeDays))
                                 .toString(Qt::ISODate)
                                 .toStdString();
    return fmt::format("{}{:02}:{:02}:{:02}.{:06}", wholeDays > 0 ? date + 'T' : "",
                       micros / 3'600'000'000, micros / 60'000'000 % 60, micros / 1'000'000 % 60,
                       micros % 1'000'000);
}

/// The column of a reference such as "AB12", from 0; `next` if there is none.
std::size_t columnOfReference(const QString& reference, std::size_t next) {
    std::size_t column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter.isLetter() ? (26 * column) + (letter.unicode() & 31U) : column;
    }
    return column == 0 ? next : column - 1;
}

/// Writes a sheet's cells as lines with tabs, all equally wide.
class SheetWriter {
public:
    explicit SheetWriter(const Workbook& book) : book_(book) {}

    void read(const QXmlStreamReader& xml) {
        if (opensElement(xml, u"row")) {
            const std::size_t row = attributeOf(xml, u"r").toULongLong();
            rows_.resize(std::clamp<std::size_t>(row, rows_.size() + 1, mostSheetRows + 1));
            checkSize(rows_.size() <= mostSheetRows);
        } else if (opensElement(xml, u"c") && !rows_.empty()) {
            column_ = columnOfReference(attributeOf(xml, u"r"), rows_.back().cells);
            type_ = attributeOf(xml, u"t");
            style_ = attributeOf(xml, u"s").toULongLong();
        } else if (xml.isEndElement() && xml.name() == u"c" && !rows_.empty()) {
            addCell(valueOfCell(characters_.take()));
        } else {
            characters_.read(xml);
        }
    }

    std::string text() {
        checkSize(size_ + (rows_.size() * (width_ + 1)) <= largestHeldText);
        std::string text;
        for (SheetRow& row : rows_) {
            text += std::exchange(row.text, {});
            text.append(row.filled == 0 ? 0 : width_ - row.filled, '\t') += '\n';
        }
        return text;
    }

private:
    struct SheetRow {
        std::string text;
        std::size_t cells = 0;
        std::size_t filled = 0;  ///< cells up to the last with a value
    };

    void checkSize(bool fits) const {
        if (!fits) {
            throw InputError(book_.archive.file(), tr("The sheet is too large."));
        }
    }

    [[nodiscard]] std::string valueOfCell(const std::string& written) const {
        if (type_ == u"s") {
            const std::size_t index = QString::fromStdString(written).toULongLong();
            return !written.empty() && index < book_.sharedTexts.size() ? book_.sharedTexts[index]
                                                                        : "";
        }
        const bool isNumber = type_.isEmpty() || type_ == u"n";
        if (isNumber && style_ < book_.stylesShowTime.size() && book_.stylesShowTime[style_]) {
            return writtenTime(written);
        }
        // Among texts with decimal commas, a stored 1.234 must not look like thousands.
        return isNumber && written.find('.') != std::string::npos && decimalMarkOf(written) == 0
                   ? written + '0'
                   : written;
    }

    void addCell(const std::string& value) {
        SheetRow& row = rows_.back();
        const std::size_t column = std::max(column_, row.cells);
        row.cells = column + 1;
        if (!value.empty()) {
            size_ += value.size() + column - row.filled;
            checkSize(column < mostSheetColumns && size_ <= largestHeldText);
            row.text.append(column + 1 - std::max<std::size_t>(row.filled, 1), '\t') += value;
            row.filled = column + 1;
            width_ = std::max(width_, row.filled);
        }
    }

    const Workbook& book_;
    std::vector<SheetRow> rows_;
    CellCharacters characters_;
    QString type_;
    std::size_t column_ = 0;
    std::size_t style_ = 0;
    std::size_t width_ = 0;
    std::size_t size_ = 0;
};

TableText textOfSheet(const Workbook& book, const SheetEntry& sheet) {
    SheetWriter writer(book);
    book.walk(sheet.member, [&](QXmlStreamReader& xml) { writer.read(xml); });
    return {book.archive.file(), writer.text(), {.format = "Excel workbook"}};
}

bool holdsTable(const TableText& text) {
    try {
        const TableHead head = readHead(text, std::nullopt);
        return std::ranges::count_if(head.samples, [](const ColumnSample& column) {
                   return column.numbers.size() > 1;
               }) > 1;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

TableText readSheet(const ZipArchive& workbook, const std::string& name, const Progress& progress) {
    Workbook book{workbook, progress};
    const std::vector<SheetEntry> sheets = sheetsOf(book);
    if (sheets.empty()) {
        throw InputError(workbook.file(),
                         tr("This is not an xlsx workbook. Save it as xlsx or CSV."));
    }
    readSharedTexts(book);
    readTimeStyles(book);
    std::optional<TableText> chosen;
    std::string chosenName;
    std::vector<Text> names;
    for (const SheetEntry& sheet : sheets) {
        names.push_back(Text::verbatim(sheet.name));
        if (name.empty() ? sheet.isHidden : sheet.name != name) {
            continue;
        }
        TableText text = textOfSheet(book, sheet);
        if (!name.empty() || sheets.size() == 1) {
            return text;
        }
        if (!holdsTable(text)) {
            continue;
        }
        if (chosen) {
            chosen->warn(tr("The sheet “%1” was read. “%2” holds numbers too; choose with --sheet.")
                             .arg(chosenName)
                             .arg(sheet.name));
            break;
        }
        chosen = std::move(text);
        chosenName = sheet.name;
    }
    if (!chosen) {
        throw InputError(workbook.file(), name.empty()
                                              ? tr("None of the sheets holds a table of numbers.")
                                              : tr("There is no sheet “%1”. The sheets are: %2.")
                                                    .arg(name)
                                                    .arg(Text::joined(names)));
    }
    return std::move(*chosen);
}

}  // namespace tactus::io
