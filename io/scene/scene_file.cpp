#include "io/scene/scene_file.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "io/input_file.h"
#include "io/json_file.h"
#include "io/scene/scene_node.h"

namespace tactus::io {
namespace {

using dynamics::Body;
using dynamics::Scene;
using dynamics::Vec2;
namespace limits = dynamics::limits;

using BodyNames = std::map<std::string, std::size_t>;

dynamics::Polygon polygonOf(const SceneNode& node) {
    const std::vector<SceneNode> corners = node.items(3, limits::corners);
    dynamics::Polygon polygon;
    for (const SceneNode& corner : corners) {
        polygon.push_back(corner.pair(limits::coordinate));
    }
    double perimeter = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const std::size_t next = (i + 1) % polygon.size();
        const double edge = norm(polygon[next] - polygon[i]);
        if (edge < limits::size.from) {
            corners[std::max(i, next)].refuse(tr("This corner repeats its neighbour."));
        }
        perimeter += edge;
    }
    if (4 * std::abs(dynamics::signedArea(polygon)) < limits::size.from * perimeter) {
        node.refuse(tr("The polygon has no area, or its edges cross."));
    }
    if (const auto corner = dynamics::firstConcaveCorner(polygon)) {
        corners[*corner].refuse(
            tr("The polygon is concave or crosses itself at this corner. It must be convex."));
    }
    return polygon;
}

void readShape(const SceneNode& node, Body& body) {
    const auto circle = node.find("circle");
    const auto box = node.find("box");
    const auto polygon = node.find("polygon");
    if (int{circle.has_value()} + int{box.has_value()} + int{polygon.has_value()} != 1) {
        node.refuse(tr("A body needs exactly one of the keys circle, box and polygon."));
    }
    if (circle) {
        body.radius = circle->number(limits::size);
    } else if (box) {
        const Vec2 size = box->pair(limits::size);
        body.corners = dynamics::rectangle(size.x, size.y);
    } else {
        body.corners = polygonOf(*polygon);
    }
}

/// A name has to survive as the start of a column's header.
std::string nameOf(const SceneNode& node, std::size_t index, BodyNames& names) {
    constexpr std::size_t longestName = 100;
    const auto given = node.find("name");
    std::string name = given ? given->text() : "body" + std::to_string(index);
    const auto isControl = [](unsigned char character) { return character < ' '; };
    if (name.empty() || name.size() > longestName || std::ranges::any_of(name, isControl)) {
        given->refuse(tr("A name must be one line of 1 to %1 bytes.").arg(longestName));
    }
    const auto [entry, isNew] = names.emplace(name, index);
    if (!isNew) {
        given.value_or(node).refuse(
            tr("The name “%1” is repeated: bodies[%2] has it too.").arg(name).arg(entry->second));
    }
    return name;
}

Body bodyOf(const SceneNode& unnamed, std::size_t index, double sceneDrag, BodyNames& names) {
    Body body{.name = nameOf(unnamed, index, names), .drag = sceneDrag};
    const SceneNode node = unnamed.named(body.name);
    node.allowKeys({"name", "circle", "box", "polygon", "mass", "inertia", "position", "angle",
                    "velocity", "spin", "restitution", "friction", "drag"});
    readShape(node, body);
    node.read("mass", limits::mass, body.mass);
    node.read("inertia", limits::inertia, body.inertia);
    node.read("position", limits::coordinate, body.position);
    node.read("angle", limits::coordinate, body.angle);
    node.read("velocity", limits::coordinate, body.velocity);
    node.read("spin", limits::spin, body.spin);
    node.read("restitution", limits::restitution, body.restitution);
    node.read("friction", limits::friction, body.friction);
    node.read("drag", limits::drag, body.drag);
    if (!body.mass && (body.inertia || body.velocity != Vec2() || body.spin != 0)) {
        node.refuse(tr("A body without a mass is fixed, so it has no velocity, spin or inertia."));
    }
    return body;
}

dynamics::String stringOf(const SceneNode& node, const Scene& scene, const BodyNames& names) {
    node.allowKeys({"body", "pivot", "length", "restitution"});
    const SceneNode name = node.require("body");
    const auto found = names.find(name.text());
    if (found == names.end()) {
        name.refuse(tr("No body is named “%1”.").arg(name.text()));
    }
    if (!scene.bodies[found->second].mass) {
        name.refuse(tr("“%1” is fixed, so a string cannot hold it.").arg(name.text()));
    }
    dynamics::String string{.body = found->second,
                            .pivot = node.require("pivot").pair(limits::coordinate),
                            .length = node.require("length").number(limits::size)};
    node.read("restitution", limits::restitution, string.restitution);
    return string;
}

void readSolverKeys(const SceneNode& root, Scene& scene) {
    root.read("gravity", limits::coordinate, scene.gravity);
    root.read("duration", limits::duration, scene.duration);
    root.read("fps", limits::fps, scene.fps);
    root.read("time_step", limits::timeStep, scene.timeStep);
    root.read("resting_speed", limits::restingSpeed, scene.restingSpeed);
    if (const auto node = root.find("velocity_iterations")) {
        const double iterations = node->number(limits::iterations);
        if (iterations != std::floor(iterations)) {
            node->refuse(tr("A whole number is expected here."));
        }
        scene.velocityIterations = static_cast<int>(iterations);
    }
}

Scene sceneOf(const SceneNode& root) {
    root.allowKeys({"bodies", "strings", "gravity", "drag", "duration", "fps", "time_step",
                    "velocity_iterations", "resting_speed", "description", "$schema"});
    Scene scene;
    readSolverKeys(root, scene);
    double drag = 0;
    root.read("drag", limits::drag, drag);
    BodyNames names;
    const SceneNode bodies = root.require("bodies");
    for (const SceneNode& node : bodies.items(1, limits::bodies)) {
        scene.bodies.push_back(bodyOf(node, scene.bodies.size(), drag, names));
    }
    if (std::ranges::none_of(scene.bodies, [](const Body& body) { return !!body.mass; })) {
        bodies.refuse(tr("No body has a mass, so nothing can move."));
    }
    if (const auto strings = root.find("strings")) {
        for (const SceneNode& node : strings->items(0, limits::bodies)) {
            scene.strings.push_back(stringOf(node, scene, names));
        }
    }
    return scene;
}

}  // namespace

bool looksLikeScene(const std::filesystem::path& file) {
    constexpr std::size_t headBytes = 65536;
    const std::string head = readFilePart(file, 0, headBytes);
    const auto has = [&](std::string_view text) { return head.find(text) != std::string::npos; };
    const std::size_t start = head.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    // A result of ours may list bodies too, but it names its schema.
    return start != std::string::npos && head[start] == '{' && has("\"bodies\"") &&
           !has("\"schema\"");
}

Scene readScene(const std::filesystem::path& file) {
    const nlohmann::ordered_json document = readJson(file);
    return sceneOf(SceneNode(document, file));
}

Scene parseScene(std::string_view text, const std::filesystem::path& file) {
    const nlohmann::ordered_json document = parseJson(text, file);
    return sceneOf(SceneNode(document, file));
}

}  // namespace tactus::io
