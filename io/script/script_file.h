#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"

namespace tactus::io {

/// A script's own keys. Positions and directions are turned into the file's own axes.
nlohmann::ordered_json scriptDocument(const contacts::Script& script,
                                      const contacts::Placement& placement);

/// The spans, pole and bar of a script, whether ours or made elsewhere. Only `spans`, each
/// with `effector`, `type`, `t0` and `t1`, is required. Throws InputError.
contacts::Script readScript(const std::filesystem::path& file,
                            const contacts::Placement& placement);

}  // namespace tactus::io
