#include "io/scene/scene_file.h"

#include <QTemporaryDir>

#include "analysis/core/error.h"
#include "io/output_file.h"
#include "tests/support/suite.h"

namespace tactus::io {

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKey() {
        const dynamics::Scene scene = parseScene(R"({
            "gravity": [1, -2], "duration": 4, "fps": 50, "time_step": 0.01, "drag": 0.3,
            "velocity_iterations": 5, "resting_speed": 0.2,
            "bodies": [
              {"box": [4, 2]},
              {"name": "wedge", "polygon": [[0, 0], [0, 1], [1, 0], [0.5, 0]], "mass": 2, "drag": 0},
              {"name": "ball", "circle": 0.1, "mass": 3, "inertia": 0.5, "position": [6, 7],
               "angle": 1.5, "velocity": [8, 9], "spin": -2, "restitution": 0.8, "friction": 0.4}],
            "strings": [{"body": "ball", "pivot": [6, 8], "length": 2, "restitution": 0.1}]})",
                                                 "scene.json");
        QCOMPARE((std::vector{scene.gravity.x, scene.gravity.y, scene.duration, scene.fps,
                              scene.timeStep, *scene.restingSpeed}),
                 (std::vector<double>{1, -2, 4, 50, 0.01, 0.2}));
        QCOMPARE(scene.velocityIterations, 5);
        QCOMPARE(scene.bodies[0].name, "body0");
        QVERIFY(!scene.bodies[0].mass && scene.bodies[0].corners == dynamics::rectangle(4, 2));
        QCOMPARE(scene.bodies[1].drag, 0.0);
        const dynamics::Body& ball = scene.bodies[2];
        QCOMPARE(
            (std::vector{ball.radius, *ball.mass, *ball.inertia, ball.position.y, ball.angle,
                         ball.velocity.x, ball.spin, ball.restitution, ball.friction, ball.drag}),
            (std::vector<double>{0.1, 3, 0.5, 7, 1.5, 8, -2, 0.8, 0.4, 0.3}));
        const dynamics::String& string = scene.strings.at(0);
        QCOMPARE(string.body, 2U);
        QCOMPARE((std::vector{string.pivot.y, string.length, string.restitution}),
                 (std::vector<double>{8, 2, 0.1}));
    }

    void refusalsNameThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto scene = [](const char* name, const QString& keys, const char* message) {
            QTest::newRow(name) << R"({"bodies": [{"name": "a", "circle": 1, "mass": 1})" + keys +
                                       "}"
                                << message;
        };
        const auto body = [&](const char* name, const char* keys, const char* message) {
            scene(name, QString(R"(, {"name": "b", %1}])").arg(keys), message);
        };
        body("negative mass", R"("circle": 1, "mass": -2)",
             "bodies[1].mass (“b”): It must be positive, and it is -2.");
        body("unknown key", R"("circle": 1, "mas": 2)",
             "bodies[1] (“b”): The key “mas” is unknown");
        body("concave", R"("polygon": [[0, 0], [2, 0], [2, 2], [1, 0.5], [0, 2]])",
             "bodies[1].polygon[3] (“b”): The polygon is concave");
        body("star", R"("polygon": [[0, 10], [6, -8], [-9, 3], [9, 3], [-6, -8]])",
             "crosses itself");
        body("flat", R"("polygon": [[0, 0], [1, 1], [2, 2]])", "has no area");
        body("closed", R"("polygon": [[0, 0], [1, 0], [0, 1], [0, 0]])",
             "polygon[3] (“b”): This corner repeats");
        body("two shapes", R"("circle": 1, "box": [1, 1])", "exactly one of");
        body("no shape", R"("mass": 1)", "exactly one of");
        body("text", R"("circle": "1")", "bodies[1].circle (“b”): A number is expected");
        body("three numbers", R"("box": [1, 2, 3])", "Two numbers");
        body("lively", R"("circle": 1, "restitution": 1.2)", "between 0 and 1, and it is 1.2");
        body("fixed but moving", R"("circle": 1, "velocity": [1, 0])", "is fixed");
        scene("repeated name", R"(, {"name": "a", "circle": 1}])",
              "bodies[1].name: The name “a” is repeated: bodies[0]");
        scene("not an object", ", 3]", "bodies[1] (“body1”): An object");
        scene("unknown scene key", R"(], "gravitation": 1)", "scene.json: The key “gravitation”");
        scene("half an iteration", R"(], "velocity_iterations": 2.5)", "A whole number");
        scene("loose string", R"(], "strings": [{"body": "c", "pivot": [0, 0], "length": 1}])",
              "strings[0].body: No body is named “c”.");
        scene("endless string", R"(], "strings": [{"body": "a", "pivot": [0, 0]}])",
              "strings[0]: The key “length” is missing.");
        QTest::newRow("nothing moves") << R"({"bodies": [{"circle": 1}]})"
                                       << "No body has a mass";
        QTest::newRow("no bodies") << R"({"bodies": []})"
                                   << "1 to 5000 entries, and it has 0";
    }

    void refusalsNameThePlaceAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QString refusal;
        try {
            parseScene(text.toStdString(), "scene.json");
        } catch (const InputError& error) {
            refusal = error.what();
        }
        QVERIFY2(refusal.startsWith("scene.json") && refusal.contains(message),
                 qPrintable(refusal));
    }

    void onlyScenesLookLikeScenes() {
        const QTemporaryDir folder;
        const auto looksLike = [&](std::string_view text) {
            const std::filesystem::path file = folder.filePath("file").toStdString();
            writeFile(file, {}, text);
            return looksLikeScene(file);
        };
        QVERIFY(looksLike(R"( {"$schema": "scene.schema.json", "bodies": []})"));
        QVERIFY(!looksLike(R"({"schema": "tactus.simulate/1", "bodies": []})"));
        QVERIFY(!looksLike("t,\"bodies\"\n0,1\n"));
    }
};

TACTUS_SUITE(SceneFileTest)

}  // namespace tactus::io

#include "scene_file_test.moc"
