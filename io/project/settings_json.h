#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "analysis/layout/settings.h"

namespace tactus::io {

nlohmann::ordered_json jsonOf(const Settings& settings);

/// Throws nlohmann::json::exception for a value of a type that no setting has.
Settings settingsFrom(const nlohmann::ordered_json& object);

/// Indented, or on one line when `indent` is negative. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const nlohmann::ordered_json& json, int indent = -1);

/// The settings of a preset, or those that a result document records. Throws InputError, also
/// when they are for another analysis.
Settings readPreset(const std::filesystem::path& file, const std::string& analysis);
void writePreset(const std::filesystem::path& file, const std::string& analysis,
                 const Settings& settings);

}  // namespace tactus::io
