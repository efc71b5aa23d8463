#pragma once

#include <QTemporaryDir>
#include <optional>

#include "app/cli/invocation.h"

namespace tactus::app {

/// The operands of a subcommand as files: folders are searched, and standard input and pipes are
/// copied to temporary files that live as long as this does.
class InputFiles {
public:
    InputFiles(const Invocation& invocation, const Streams& streams);

    [[nodiscard]] const Paths& paths() const { return paths_; }
    [[nodiscard]] bool includesFolder() const { return includesFolder_; }

private:
    void addFolder(const std::filesystem::path& folder, const Invocation& invocation,
                   std::ostream& err);
    void addCopyOf(std::istream& stream, const std::string& name);

    Paths paths_;
    bool includesFolder_ = false;
    std::optional<QTemporaryDir> copies_;
};

}  // namespace tactus::app
