#include "app/analyses/simulate/example_scenes.h"

namespace tactus::app {
namespace {

// The backspin cancels the ball's travel, so that it ends at rest instead of rolling away.
constexpr const char* bouncesScene = R"({
  "description": "Synthetic: a ball bounces until it rests.",
  "duration": 5.5, "fps": 120,
  "bodies": [
    {"name": "floor", "box": [6, 0.2], "position": [1, -0.1], "friction": 1},
    {"name": "ball", "circle": 0.04, "mass": 0.06, "position": [0, 1.24], "velocity": [0.7, 0],
     "spin": 35, "restitution": 0.8, "friction": 0.016}
  ]
}
)";

constexpr const char* angledWallScene = R"({
  "description": "Synthetic: a falling ball hits a leaning wall and keeps falling.",
  "duration": 0.8, "fps": 120,
  "bodies": [
    {"name": "wall", "box": [0.1, 4], "position": [1.2, 1.4], "angle": -0.2},
    {"name": "ball", "circle": 0.04, "mass": 0.06, "position": [0, 2.5], "velocity": [3, 0],
     "restitution": 0.7}
  ]
}
)";

constexpr const char* glancingBlowScene = R"({
  "description": "Synthetic: a ball grazes a ramp, and neither velocity component changes sign.",
  "duration": 0.7, "fps": 120,
  "bodies": [
    {"name": "ramp", "box": [0.7, 0.06], "position": [1.04, 1.2], "angle": -0.75, "friction": 1},
    {"name": "ball", "circle": 0.04, "mass": 0.06, "position": [0, 2.2], "velocity": [3, -1],
     "restitution": 0.6, "friction": 0.15}
  ]
}
)";

constexpr const char* cannonScene = R"({
  "description": "Synthetic: a light ball falls just above a heavy one and is shot upwards.",
  "duration": 1.1, "fps": 240,
  "bodies": [
    {"name": "floor", "box": [3, 0.2], "position": [0, -0.1]},
    {"name": "large", "circle": 0.12, "mass": 0.6, "position": [0, 0.92], "velocity": [0.3, 0],
     "restitution": 0.85},
    {"name": "small", "circle": 0.035, "mass": 0.06, "position": [0, 1.45], "velocity": [0.3, 0],
     "restitution": 0.85}
  ]
}
)";

constexpr const char* tautStringScene = R"({
  "description": "Synthetic: a bob falls on a slack string, which snaps taut, and then swings.",
  "duration": 3, "fps": 120,
  "bodies": [{"name": "bob", "circle": 0.04, "mass": 0.2, "position": [0.7, 1.4]}],
  "strings": [{"body": "bob", "pivot": [0, 1.5], "length": 1.1}]
}
)";

constexpr const char* skidScene = R"({
  "description": "Synthetic: a solid ball skids, then rolls on at 5/7 of its speed.",
  "duration": 1.6, "fps": 120,
  "bodies": [
    {"name": "lane", "box": [8, 0.2], "position": [2, -0.1], "friction": 1},
    {"name": "ball", "circle": 0.1, "mass": 5, "inertia": 0.02, "position": [0, 0.1],
     "velocity": [3.5, 0], "friction": 0.15}
  ]
}
)";

constexpr const char* cradleScene = R"({
  "description": "Synthetic: Newton's cradle passes a blow through a row of touching balls.",
  "duration": 2.4, "fps": 240,
  "bodies": [
    {"name": "a", "circle": 0.04, "mass": 0.2, "position": [-0.3, 0.2], "restitution": 1},
    {"name": "b", "circle": 0.04, "mass": 0.2, "position": [0.08, 0.1], "restitution": 1},
    {"name": "c", "circle": 0.04, "mass": 0.2, "position": [0.16, 0.1], "restitution": 1},
    {"name": "d", "circle": 0.04, "mass": 0.2, "position": [0.24, 0.1], "restitution": 1}
  ],
  "strings": [
    {"body": "a", "pivot": [0, 0.6], "length": 0.5},
    {"body": "b", "pivot": [0.08, 0.6], "length": 0.5},
    {"body": "c", "pivot": [0.16, 0.6], "length": 0.5},
    {"body": "d", "pivot": [0.24, 0.6], "length": 0.5}
  ]
}
)";

constexpr const char* stackScene = R"({
  "description": "Synthetic: a ball drops on a stack of six crates.",
  "duration": 4, "fps": 120,
  "bodies": [
    {"name": "floor", "box": [4, 0.2], "position": [0, -0.1], "friction": 1},
    {"name": "crate1", "box": [0.5, 0.2], "mass": 1, "position": [0, 0.1], "friction": 0.6},
    {"name": "crate2", "box": [0.5, 0.2], "mass": 1, "position": [0.04, 0.3], "friction": 0.6},
    {"name": "crate3", "box": [0.5, 0.2], "mass": 1, "position": [-0.03, 0.5], "friction": 0.6},
    {"name": "crate4", "box": [0.5, 0.2], "mass": 1, "position": [0.02, 0.7], "friction": 0.6},
    {"name": "crate5", "box": [0.5, 0.2], "mass": 1, "position": [-0.04, 0.9], "friction": 0.6},
    {"name": "crate6", "box": [0.5, 0.2], "mass": 1, "position": [0, 1.1], "friction": 0.6},
    {"name": "ball", "circle": 0.1, "mass": 3, "position": [0, 1.7], "restitution": 0.5,
     "friction": 0.6}
  ]
}
)";

Settings fact(const std::string& name, Value value) {
    Settings settings;
    settings.set(name, std::move(value));
    return settings;
}

}  // namespace

std::vector<ExampleScene> exampleScenes() {
    using List = std::vector<std::string>;
    return {
        {"bounces", tr("Bounces"), tr("A ball bounces with a restitution of 0.8 until it rests."),
         bouncesScene, Settings()},
        {"angled-wall", tr("Angled wall"),
         tr("A falling ball hits a leaning wall and keeps falling."), angledWallScene, Settings()},
        {"glancing-blow", tr("Glancing blow"),
         tr("A ball grazes a ramp, and neither velocity component changes sign."),
         glancingBlowScene, fact("normal", std::string("0.6816,0.7317"))},
        {"galilean-cannon", tr("Galilean cannon"),
         tr("A light ball falls just above one ten times as heavy, and is shot upwards."),
         cannonScene, fact("radius", List{"large=0.12", "small=0.035"})},
        {"taut-string", tr("String going taut"),
         tr("A bob falls on a slack string, which snaps taut, and then swings."), tautStringScene,
         Settings()},
        {"skid-to-roll", tr("Skid into rolling"),
         tr("A bowling ball skids, then rolls on at 5/7 of its speed."), skidScene, Settings()},
        {"newtons-cradle", tr("Newton's cradle"),
         tr("A blow passes through a row of touching balls."), cradleScene,
         fact("radius", List{"a=0.04", "b=0.04", "c=0.04", "d=0.04"})},
        {"stack", tr("Stack"),
         tr("A ball drops on six crates. Lower the iterations to see them sway and jitter."),
         stackScene, std::nullopt}};
}

}  // namespace tactus::app
