#include "io/table/xml_walk.h"

#include "analysis/core/error.h"

namespace tactus::io {

void walkXml(QIODevice& document, const std::filesystem::path& file, const Progress& progress,
             const std::function<void(QXmlStreamReader&)>& visit) {
    constexpr int deepestXml = 64;
    QXmlStreamReader xml(&document);
    const auto refusal = [&](const Text& cause) {
        return InputError(file, static_cast<std::size_t>(xml.lineNumber()), cause);
    };
    for (int depth = 0; xml.readNext() != QXmlStreamReader::EndDocument;) {
        progress.check();
        if (xml.hasError()) {
            throw refusal(tr("This is not valid XML (%1)").arg(xml.errorString().toStdString()));
        }
        if (xml.isDTD()) {
            throw refusal(tr("XML with a document type is not read."));
        }
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > deepestXml) {
            throw refusal(tr("The XML is nested more than %1 deep.").arg(deepestXml));
        }
        visit(xml);
    }
}

bool opensElement(const QXmlStreamReader& xml, QStringView name) {
    return xml.isStartElement() && xml.name() == name;
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

}  // namespace tactus::io
