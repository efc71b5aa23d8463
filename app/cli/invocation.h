#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "app/analyses/analysis.h"

namespace tactus::app {

/// A parsed command line.
struct Invocation {
    enum class Task : char { Window, Analyse, Report, Examples, Manual, Completion };

    Task task = Task::Window;
    const Analysis* analysis = nullptr;
    Paths files;
    Settings settings;  ///< only those that were given
    std::filesystem::path preset;
    Paths outputs;
    std::vector<std::pair<const Export*, std::filesystem::path>> exports;
    bool json = false;
    bool follow = false;
    bool skipDone = false;
    unsigned jobs = 0;
    std::string language;
    std::filesystem::path exampleFolder;
};

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
    std::filesystem::path inFile;  ///< a name for what `in` reads, which may be a file
};

/// Empty once --help or --version has been answered on `out`. Throws UsageError.
std::optional<Invocation> parseCommandLine(std::vector<std::string> arguments, std::ostream& out);

/// A subcommand as its help describes it, for the manual page and shell completion.
struct CommandHelp {
    struct Option {
        std::vector<std::string> names;  ///< such as "-o" and "--output"; none for an operand
        std::string value;               ///< such as "FILE" or "fit|v1"; empty for a flag
        std::string description;
    };

    std::string name;
    std::string description;
    std::vector<Option> options;
};

std::vector<CommandHelp> commandHelp();

}  // namespace tactus::app
