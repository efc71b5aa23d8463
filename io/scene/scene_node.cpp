#include "io/scene/scene_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"

namespace tactus::io {

void SceneNode::refuse(const Text& cause) const {
    if (place_.empty()) {
        throw InputError(*file_, cause);
    }
    const Text place =
        name_.empty() ? Text::verbatim(place_) : tr("%1 (“%2”)").arg(place_).arg(name_);
    throw InputError(*file_, Text::joined({place, cause}, ": "));
}

SceneNode SceneNode::named(std::string name) const {
    SceneNode node = *this;
    node.name_ = std::move(name);
    return node;
}

SceneNode SceneNode::child(const nlohmann::ordered_json& value, const std::string& step) const {
    SceneNode node = *this;
    node.value_ = &value;
    node.place_ += step;
    return node;
}

void SceneNode::allowKeys(const std::vector<std::string>& keys) const {
    if (!value_->is_object()) {
        refuse(tr("An object in curly brackets is expected here."));
    }
    for (const auto& entry : value_->items()) {
        if (std::ranges::find(keys, entry.key()) == keys.end()) {
            refuse(tr("The key “%1” is unknown. The keys here are %2.")
                       .arg(entry.key())
                       .arg(fmt::to_string(fmt::join(keys, ", "))));
        }
    }
}

std::optional<SceneNode> SceneNode::find(const std::string& key) const {
    const auto found = value_->find(key);
    if (found == value_->end()) {
        return std::nullopt;
    }
    return child(*found, place_.empty() ? key : "." + key);
}

SceneNode SceneNode::require(const std::string& key) const {
    const auto found = find(key);
    if (!found) {
        refuse(tr("The key “%1” is missing.").arg(key));
    }
    return *found;
}

std::vector<SceneNode> SceneNode::items(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) {
        refuse(tr("A list in square brackets is expected here."));
    }
    if (value_->size() < fewest || value_->size() > most) {
        refuse(tr("The list must have %1 to %2 entries, and it has %3.")
                   .arg(fewest)
                   .arg(most)
                   .arg(value_->size()));
    }
    std::vector<SceneNode> nodes;
    for (const auto& item : *value_) {
        nodes.push_back(child(item, fmt::format("[{}]", nodes.size())));
    }
    return nodes;
}

std::string SceneNode::text() const {
    if (!value_->is_string()) {
        refuse(tr("A text in quotation marks is expected here."));
    }
    return value_->get<std::string>();
}

double SceneNode::number(Range allowed) const {
    if (!value_->is_number()) {
        refuse(tr("A number is expected here."));
    }
    const auto value = value_->get<double>();
    if (value <= 0 && allowed.from > 0) {
        refuse(tr("It must be positive, and it is %1.").arg(value_->dump()));
    }
    if (value < 0 && allowed.from == 0) {
        refuse(tr("It must not be negative, and it is %1.").arg(value_->dump()));
    }
    if (!allowed.contains(value)) {
        refuse(tr("It must lie between %1 and %2, and it is %3.")
                   .arg(fmt::to_string(allowed.from))
                   .arg(fmt::to_string(allowed.to))
                   .arg(value_->dump()));
    }
    return value;
}

dynamics::Vec2 SceneNode::pair(Range allowed) const {
    if (!value_->is_array() || value_->size() != 2) {
        refuse(tr("Two numbers in square brackets are expected here."));
    }
    const std::vector<SceneNode> both = items(2, 2);
    return {both[0].number(allowed), both[1].number(allowed)};
}

void SceneNode::read(const std::string& key, Range allowed, double& target) const {
    if (const auto node = find(key)) {
        target = node->number(allowed);
    }
}

void SceneNode::read(const std::string& key, Range allowed, std::optional<double>& target) const {
    if (const auto node = find(key)) {
        target = node->number(allowed);
    }
}

void SceneNode::read(const std::string& key, Range allowed, dynamics::Vec2& target) const {
    if (const auto node = find(key)) {
        target = node->pair(allowed);
    }
}

}  // namespace tactus::io
