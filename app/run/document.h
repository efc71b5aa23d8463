#pragma once

#include "app/run/runner.h"

namespace tactus::app {

/// The keys that say where a result came from: schema, version, settings and inputs.
Json provenanceOf(const Request& request, const std::vector<io::FileRecord>& inputs);

/// Prints the whole JSON document on one line, without ever holding all of its text.
void printDocument(const Result& result, std::ostream& out, const Progress& progress);

/// The whole JSON document, indented or on one line.
std::string documentText(const Result& result, bool onOneLine);

}  // namespace tactus::app
