#include "app/run/exports.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/core/error.h"
#include "app/run/document.h"
#include "io/export/table_export.h"
#include "io/output_file.h"

namespace tactus::app {

std::string extensionOf(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    return extension.erase(0, 1);
}

bool isReportFile(const std::filesystem::path& file) {
    return extensionOf(file) == "html" || extensionOf(file) == "pdf";
}

void checkOutputKind(const Analysis& analysis, const std::filesystem::path& target) {
    std::set<std::string> known{"csv", "html", "json", "jsonl", "pdf"};
    for (const Export& kind : analysis.exports) {
        if (kind.kind == Export::Kind::Extension) {
            known.insert(kind.name);
        }
    }
    if (!known.contains(extensionOf(target))) {
        std::vector<Text> endings;
        endings.reserve(known.size());
        for (const std::string& extension : known) {
            endings.push_back(Text::verbatim('.' + extension));
        }
        throw UsageError(tr("The name “%1” must end in one of %2.")
                             .arg(target.string())
                             .arg(Text::joined(endings)));
    }
}

void writeData(const Result& result, const std::filesystem::path& target,
               const Progress& progress) {
    checkOutputKind(*result.request.analysis, target);
    const std::string extension = extensionOf(target);
    for (const Export& kind : result.request.analysis->exports) {
        if (kind.kind == Export::Kind::Extension && kind.name == extension) {
            writeExport(result, kind, target, {}, progress);
            return;
        }
    }
    if (extension == "csv") {
        const auto layout = result.outcome->layOut({.figures = false}, progress);
        io::writeFile(target, result.request.inputs(),
                      layout.tables.empty() ? "" : io::csvOf(layout.tables.front()));
    } else {
        io::writeFile(target, result.request.inputs(), documentText(result, extension == "jsonl"));
    }
}

std::string joinedDocuments(const std::vector<std::string>& lines,
                            const std::filesystem::path& target) {
    return extensionOf(target) == "jsonl" ? fmt::format("{}", fmt::join(lines, ""))
                                          : fmt::format("[{}]\n", fmt::join(lines, ","));
}

void writeExport(const Result& result, const Export& kind, const std::filesystem::path& target,
                 const Language& language, const Progress& progress) {
    if (kind.kind == Export::Kind::Printed) {
        io::writeFile(target, result.request.inputs(),
                      result.outcome->printed(kind.name).str(language));
    } else {
        result.outcome->write(kind.name, target, result.request.inputs(), progress);
    }
}

}  // namespace tactus::app
