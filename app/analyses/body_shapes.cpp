#include "app/analyses/body_shapes.h"

#include <map>

namespace tactus::app {

std::vector<Setting::Choice> withBodyShapes(std::vector<Setting::Choice> own) {
    own.insert(own.end(), {{"solid-ball", tr("Solid ball")},
                           {"hollow-ball", tr("Hollow ball")},
                           {"disc", tr("Disc")},
                           {"block", tr("Block")}});
    return own;
}

std::optional<double> gripLossOf(const std::string& shape) {
    const std::map<std::string, double> losses{
        {"solid-ball", 2.0 / 7}, {"hollow-ball", 2.0 / 5}, {"disc", 1.0 / 3}, {"block", 1}};
    return losses.contains(shape) ? std::optional(losses.at(shape)) : std::nullopt;
}

}  // namespace tactus::app
