#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/series.h"
#include "analysis/core/text.h"
#include "analysis/dynamics/vec2.h"

namespace tactus::io {

/// A value of a scene file that knows its place, so that every refusal can name it.
class SceneNode {
public:
    SceneNode(const nlohmann::ordered_json& value, const std::filesystem::path& file)
        : value_(&value), file_(&file) {}

    [[noreturn]] void refuse(const Text& cause) const;
    /// Refusals here and below also give this name.
    [[nodiscard]] SceneNode named(std::string name) const;

    /// Refuses anything but an object with keys from this list.
    void allowKeys(const std::vector<std::string>& keys) const;
    [[nodiscard]] std::optional<SceneNode> find(const std::string& key) const;
    [[nodiscard]] SceneNode require(const std::string& key) const;

    [[nodiscard]] std::vector<SceneNode> items(std::size_t fewest, std::size_t most) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number(Range allowed) const;
    [[nodiscard]] dynamics::Vec2 pair(Range allowed) const;

    /// Each leaves `target` as it is when the key is absent.
    void read(const std::string& key, Range allowed, double& target) const;
    void read(const std::string& key, Range allowed, std::optional<double>& target) const;
    void read(const std::string& key, Range allowed, dynamics::Vec2& target) const;

private:
    [[nodiscard]] SceneNode child(const nlohmann::ordered_json& value,
                                  const std::string& step) const;

    const nlohmann::ordered_json* value_;
    const std::filesystem::path* file_;
    std::string place_;
    std::string name_;
};

}  // namespace tactus::io
