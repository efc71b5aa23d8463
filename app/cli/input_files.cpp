#include "app/cli/input_files.h"

#include <QIODevice>
#include <algorithm>
#include <fstream>
#include <set>

#include "analysis/core/error.h"
#include "app/run/exports.h"
#include "app/run/requests.h"
#include "io/export/table_export.h"
#include "io/output_file.h"

namespace tactus::app {
namespace {

namespace fs = std::filesystem;

/// In a fixed order, without hidden files, and without the outputs and journals of batches.
Paths filesUnder(const fs::path& folder) {
    Paths files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const fs::path& file = entry->path();
        if (file.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && file.extension() != ".done" &&
                   !fs::exists(file.string() + ".done")) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

InputFiles::InputFiles(const Invocation& invocation, const Streams& streams) {
    for (const fs::path& operand : invocation.files) {
        std::error_code reportedByTheReader;
        const fs::file_status status = fs::status(operand, reportedByTheReader);
        if (operand == "-") {
            addCopyOf(streams.in, "standard-input");
        } else if (fs::is_fifo(status)) {
            std::ifstream pipe(operand, std::ios::binary);
            addCopyOf(pipe, operand.filename().string());
        } else if (fs::is_directory(status)) {
            addFolder(operand, invocation, streams.err);
        } else {
            paths_.push_back(operand);
        }
    }
}

void InputFiles::addFolder(const fs::path& folder, const Invocation& invocation,
                           std::ostream& err) {
    includesFolder_ = true;
    Paths files = filesUnder(folder);
    // Going by extension keeps a damaged file in the batch, where it is reported.
    std::set<std::string> suitable;
    for (const fs::path& file : files) {
        if (!suitable.contains(extensionOf(file)) &&
            suitability(*invocation.analysis, file) != Suitability::No) {
            suitable.insert(extensionOf(file));
        }
    }
    const auto others = std::erase_if(
        files, [&](const fs::path& file) { return !suitable.contains(extensionOf(file)); });
    if (files.empty()) {
        throw InputError(
            folder,
            tr("This folder holds no file that “%1” reads.").arg(invocation.analysis->command));
    }
    if (others > 0) {
        const Text note =
            tr("%1: files of other kinds left out: %2").arg(folder.string()).arg(others);
        err << io::printable(note.str()) << '\n';
    }
    paths_.insert(paths_.end(), files.begin(), files.end());
}

void InputFiles::addCopyOf(std::istream& stream, const std::string& name) {
    constexpr qint64 mostBytes = qint64{4} << 30U;
    if (!copies_) {
        copies_.emplace();
    }
    if (!copies_->isValid()) {
        throw InputError(name, Text::verbatim(copies_->errorString().toStdString()));
    }
    paths_.push_back(fs::path(copies_->path().toStdString()) / name);
    io::writeFile(paths_.back(), {}, [&](QIODevice& copy) {
        std::vector<char> block(std::size_t{1} << 18U);
        while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
            if (copy.write(block.data(), stream.gcount()) < 0) {
                return;
            }
            if (copy.pos() > mostBytes) {
                throw InputError(name, tr("A stream may hold at most 4 GiB."));
            }
        }
    });
}

}  // namespace tactus::app
