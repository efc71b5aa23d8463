#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/layout/layout.h"

// What an analysis gives the application. The window and the command line know nothing else
// about it. docs/architecture.md shows how to add one.
namespace tactus::app {

using Json = nlohmann::ordered_json;
using Paths = std::vector<std::filesystem::path>;

/// An array of a document that is made an element at a time, and so is printed without being held.
struct LongList {
    std::string key;
    std::size_t size = 0;
    std::function<Json(std::size_t)> elementAt;  ///< on any thread, while its Outcome lives
};

/// A finished result. It never changes, and may be read from several threads.
class Outcome {
public:
    virtual ~Outcome() = default;

    /// The result's own keys. The schema, version, settings, inputs and warnings are added to it.
    [[nodiscard]] virtual Json document() const = 0;
    /// Further keys, which follow those.
    [[nodiscard]] virtual std::vector<LongList> longLists() const { return {}; }
    [[nodiscard]] virtual layout::Layout layOut(const layout::View& view,
                                                const Progress& progress) const = 0;
    /// What the readers dropped or doubted: for stderr, the document and the window.
    [[nodiscard]] virtual std::vector<Text> warnings() const { return {}; }
    /// Writes one of Analysis::exports. `inputs` must never be overwritten.
    virtual void write(const std::string& /*exportName*/, const std::filesystem::path& /*target*/,
                       const Paths& /*inputs*/, const Progress& /*progress*/) const {}
    /// The text of an Export::Kind::Printed.
    [[nodiscard]] virtual Text printed(const std::string& /*exportName*/) const { return {}; }
    /// Why the exit status is 1 although there is a result, as under --strict; else empty.
    [[nodiscard]] virtual Text failure() const { return {}; }
};

/// What a control offers for the files at hand, such as the names of their tracks.
struct Suggestions {
    std::vector<std::string> names;   ///< the left side of an Assignments setting
    std::vector<std::string> values;  ///< its right side, or the value of a Text or List
};

/// One set of open files. It keeps its stages (see Stage), so that a changed setting redoes only
/// what depends on it. Runs never overlap, but come on any thread.
class Session {
public:
    virtual ~Session() = default;

    virtual std::shared_ptr<const Outcome> run(const Settings& settings,
                                               const Progress& progress) = 0;
    /// By setting name. Asked after each run, also after one that failed.
    [[nodiscard]] virtual std::map<std::string, Suggestions> suggestions() const { return {}; }
};

/// An output of the analysis's own, beside JSON, CSV, HTML and PDF.
struct Export {
    enum class Kind : char {
        Extension,  ///< -o FILE.name; "csv" replaces the main table
        File,       ///< --name FILE
        Folder,     ///< --name DIR
        Printed,    ///< --name, to standard output or to a text file
    };

    std::string name;
    Kind kind = Kind::Extension;
    Text label;
    std::string extension;  ///< that the window proposes for a File
};

/// Synthetic input, made by our own code.
struct Example {
    std::string name;  ///< such as "angled-wall"
    Text title;
    Text description;  ///< one sentence
    /// Writes the files into an existing folder. Their names start with "synthetic-".
    std::function<Paths(const std::filesystem::path& folder)> write;
    Settings settings;
};

/// How well a file suits an analysis. The window opens a file with the best.
enum class Suitability : char { No, Possible, Likely, Certain };

struct Analysis {
    std::string command;  ///< the subcommand; the schema is "tactus.<command>/1"
    Text title;
    Text summary;
    std::vector<Setting> settings;
    std::vector<Export> exports;
    std::vector<Example> examples;
    /// Whether several files form one input. By default each is analysed alone.
    std::function<bool(const Settings&)> takesFilesTogether;
    /// Looks at the name and the first bytes at most. May throw InputError, which counts as No.
    std::function<Suitability(const std::filesystem::path&)> suits;
    /// Quick: the first run does the reading. The list is empty only if `mayLackFiles`.
    std::function<std::unique_ptr<Session>(const Paths&)> open;
    bool mayLackFiles = false;
    /// With --follow: answers rows as they arrive, in place of a run.
    std::function<void(const Settings&, std::istream&, std::ostream&)> follow;
};

}  // namespace tactus::app
