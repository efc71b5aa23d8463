#include "io/table/xml_sheet.h"

#include <QBuffer>
#include <algorithm>

#include "io/table/cells.h"
#include "io/table/limits.h"
#include "io/table/xml_walk.h"

namespace tactus::io {

TableText readXmlSheet(const std::filesystem::path& file, const Progress& progress) {
    QByteArray bytes = QByteArray::fromStdString(readFile(file, largestHeldText));
    QBuffer document(&bytes);
    document.open(QIODevice::ReadOnly);
    std::string text;
    std::size_t rows = 0;
    std::size_t cells = 0;
    int sheets = 0;
    bool inData = false;
    // A row or a cell follows the one before, unless it has an index.
    const auto advance = [&](const QXmlStreamReader& xml, std::size_t& count, char separator) {
        const std::size_t index =
            std::max<std::size_t>(attributeOf(xml, u"Index").toUInt(), count + 1);
        const std::size_t separators = index - std::max<std::size_t>(count, 1);
        if (text.size() + separators > mebibyte + static_cast<std::size_t>(bytes.size())) {
            throw InputError(file, tr("The sheet is too large."));
        }
        text.append(separators, separator);
        count = index;
    };
    walkXml(document, file, progress, [&](const QXmlStreamReader& xml) {
        sheets += opensElement(xml, u"Worksheet") ? 1 : 0;
        if (sheets != 1) {
            return;
        }
        if (opensElement(xml, u"Row")) {
            advance(xml, rows, '\n');
            cells = 0;
        } else if (opensElement(xml, u"Cell")) {
            advance(xml, cells, '\t');
        } else if (xml.name() == u"Data") {
            inData = xml.isStartElement();
        } else if (inData && xml.isCharacters()) {
            text += tabbedCell(xml.text().toString().toStdString());
        }
    });
    return {file, text + '\n', {.format = "XML spreadsheet"}};
}

}  // namespace tactus::io
