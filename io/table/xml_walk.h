#pragma once

#include <QXmlStreamReader>
#include <filesystem>
#include <functional>

#include "analysis/core/progress.h"

namespace tactus::io {

/// Calls `visit` for each start, end and text of an XML document. Refuses a document type, whose
/// entities could expand without bound, and nesting deeper than 64. Throws InputError.
void walkXml(QIODevice& document, const std::filesystem::path& file, const Progress& progress,
             const std::function<void(QXmlStreamReader&)>& visit);

bool opensElement(const QXmlStreamReader& xml, QStringView name);

/// By its local name, since writers differ in their namespaces.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

}  // namespace tactus::io
