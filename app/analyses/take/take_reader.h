#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "analysis/contacts/take/take.h"
#include "app/analyses/analysis.h"
#include "app/analyses/stage.h"

namespace tactus::app {

/// --up, --floor, --stature, --joint and --subject. Declare importSettings() beside them.
std::vector<Setting> takeSettings();

/// Those and the import settings among `settings`: the start of any later stage's key.
Settings takeKey(const Settings& settings);

/// Motion capture by its extension, or a table whose tracks include a foot.
bool looksLikeTake(const std::filesystem::path& file);

/// The cached stages from a file to its take: reading, then mapping and placing.
class TakeReader {
public:
    explicit TakeReader(std::filesystem::path file) : file_(std::move(file)) {}

    std::shared_ptr<const Capture> capture(const Settings& settings, const Progress& progress);
    std::shared_ptr<const contacts::Take> take(const Settings& settings, const Progress& progress);
    /// For Session::suggestions(): what --joint offers, also after mapping has failed.
    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const;

private:
    std::filesystem::path file_;
    Stage<Capture> capture_;
    Stage<contacts::Take> take_;
};

}  // namespace tactus::app
