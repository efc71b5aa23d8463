#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "analysis/contacts/take/take.h"

// The values that script and style files share. Readers throw InputError without the file's name.
namespace tactus::io {

using ScriptJson = nlohmann::ordered_json;

// Steps to the unit that values are written in: finer than any capture, and short to read.
inline constexpr double timeTicks = 1e6;
inline constexpr double fineTicks = 1e6;
inline constexpr double lengthTicks = 1e4;
inline constexpr double angleTicks = 10;

double roundedTo(double value, double ticks);
ScriptJson vectorJson(const Vector3& vector, double ticks);
ScriptJson axesJson(const contacts::Placement& placement);

/// Null when `object` is not an object or lacks the key.
const ScriptJson& memberOf(const ScriptJson& object, const char* key);
double numberIn(const ScriptJson& object, const char* key);
std::string textIn(const ScriptJson& object, const char* key);
/// `name` is for the error.
Vector3 vectorFrom(const ScriptJson& value, const std::string& name);
contacts::Placement placementFrom(const ScriptJson& axes);

}  // namespace tactus::io
