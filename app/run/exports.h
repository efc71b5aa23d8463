#pragma once

#include "app/run/runner.h"

namespace tactus::app {

/// The lower-case extension without its dot.
std::string extensionOf(const std::filesystem::path& file);

/// HTML and PDF draw figures, and so are written by app/report.
bool isReportFile(const std::filesystem::path& file);

/// Throws UsageError unless the analysis can write this kind of file.
void checkOutputKind(const Analysis& analysis, const std::filesystem::path& target);

/// Writes JSON, the main table as CSV, or a kind of the analysis's own, by the extension.
void writeData(const Result& result, const std::filesystem::path& target, const Progress& progress);

/// Several one-line documents as the content of `target`: lines for .jsonl, else an array.
std::string joinedDocuments(const std::vector<std::string>& lines,
                            const std::filesystem::path& target);

/// Writes one of the analysis's own exports.
void writeExport(const Result& result, const Export& kind, const std::filesystem::path& target,
                 const Language& language, const Progress& progress);

}  // namespace tactus::app
