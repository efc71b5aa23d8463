#include <QTemporaryDir>

#include "io/input_file.h"
#include "io/mocap/fbx_check.h"
#include "io/output_file.h"
#include "tests/io/mocap/refusal.h"
#include "tests/support/suite.h"

namespace tactus::io {
namespace {

/// A root that slides, with two keys, and under it an arm that turns, with three.
const std::string armGltf = R"({
"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
"nodes": [{"name": "armature", "scale": [2, 2, 2], "children": [1]},
          {"name": "root", "children": [2]},
          {"name": "arm", "translation": [0, 1, 0], "children": [3]},
          {"name": "hand", "translation": [1, 0, 0]}],
"buffers": [{"uri": "arm%20keys.bin", "byteLength": 92}],
"bufferViews": [{"buffer": 0, "byteLength": 92}],
"accessors": [
  {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
  {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"},
  {"bufferView": 0, "byteOffset": 32, "componentType": 5126, "count": 3, "type": "SCALAR"},
  {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 3, "type": "VEC4"}],
"animations": [{"samplers": [{"input": 0, "output": 1}, {"input": 2, "output": 3}],
  "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}},
               {"sampler": 1, "target": {"node": 2, "path": "rotation"}}]}]})";

std::string armKeys() {
    const auto half = static_cast<float>(std::sqrt(0.5));
    const std::vector<float> values{0, 1, 0, 0, 0, 0,    0,    4, 0, 0.5,  1,   0,
                                    0, 0, 1, 0, 0, half, half, 0, 0, half, half};
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)};
}

/// A leg whose hip has a pre-rotation of 90 degrees about z, and turns by 90 more in a second.
const std::string legFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "UnitScaleFactor", "double", "Number", "",2.54
  }
}
Objects: {
  Model: 1, "Model::hip", "LimbNode" {
    Version: 232
    Properties70: {
      P: "RotationActive", "bool", "", "",1
      P: "PreRotation", "Vector3D", "Vector", "",0,0,90
      P: "Lcl Translation", "Lcl Translation", "", "A",0,0,5
    }
  }
  Model: 2, "Model::knee", "LimbNode" {
    Version: 232
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",3,0,0
    }
  }
  AnimationStack: 3, "AnimStack::walk", "" {
    Properties70: {
      P: "LocalStop", "KTime", "Time", "",46186158000
    }
  }
  AnimationLayer: 4, "AnimLayer::base", "" {
  }
  AnimationCurveNode: 5, "AnimCurveNode::R", "" {
    Properties70: {
    }
  }
  AnimationCurve: 6, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,46186158000
    }
    KeyValueFloat: *2 {
      a: 0,90
    }
  }
}
Connections: {
  C: "OO",1,0
  C: "OO",2,1
  C: "OO",4,3
  C: "OO",5,4
  C: "OP",5,1, "Lcl Rotation"
  C: "OP",6,5, "d|Z"
}
)";

}  // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeFile(inFolder("arm keys.bin"), {}, armKeys());
        std::filesystem::create_directory(inFolder("inner"));
        std::filesystem::create_symlink(inFolder("arm keys.bin"), inFolder("inner/link.bin"));
    }

    void channelsAreSampledByTime() {
        const Capture capture = parseGltf(armGltf, inFolder("arm.gltf"), Progress(1));
        QCOMPARE(capture.points.tracks.size(), 3U);
        QCOMPARE(capture.points.tracks[2].name, "hand");
        QCOMPARE_NEAR(capture.points.tracks[2].t[15], 0.5, 1e-9);
        QVERIFY(distanceAt(capture, 2, 0, {2, 2, 0}) < 1e-5);
        QVERIFY(distanceAt(capture, 2, 15, {0, 4, 4}) < 1e-5);
    }

    void onlyABufferBesideTheFileIsOpened() {
        for (const std::string& uri :
             {std::string("../arm keys.bin"), std::string("..%2Farm keys.bin"),
              inFolder("arm keys.bin").string(), "file://" + inFolder("arm keys.bin").string(),
              std::string("link.bin"), std::string("notes.txt")}) {
            QVERIFY_SAYS(refusalOf(parseGltf, withReplaced(armGltf, "arm%20keys.bin", uri),
                                   inFolder("inner/arm.gltf")),
                         "Only a .bin file in the same folder");
        }
    }

    void damageIsNamed() {
        const std::filesystem::path file = inFolder("arm.gltf");
        QVERIFY_SAYS(
            refusalOf(parseGltf, withReplaced(armGltf, "\"count\": 2", "\"count\": 4e9"), file),
            "more data than its buffers hold");
        QVERIFY_SAYS(refusalOf(parseGltf, armGltf, inFolder("inner/arm.gltf")), "arm keys.bin");
        QVERIFY_SAYS(refusalOf(parseGltf, "[1]"), "not a glTF file");
        QVERIFY_SAYS(refusalOf(parseGltf, "glTF"), "cut short");
        QVERIFY_SAYS(refusalOf(parseFbx, "v 1 2 3"), "not an FBX file");
        QVERIFY_SAYS(refusalOf(parseFbx, legFbx.substr(0, 400)), "damaged");
    }

    void whatAssimpWouldNotSurviveIsRefused() {
        std::string nested = "; FBX 7.4.0 project file\n";
        for (int depth = 0; depth < 100'000; ++depth) {
            nested += "a: {\n";
        }
        QVERIFY_SAYS(refusalOf(parseFbx, nested), "nested more than 64 deep");
        QVERIFY_SAYS(
            refusalOf(parseGltf, withReplaced(armGltf, "\"children\": [2]", "\"children\": [2, 2]"),
                      inFolder("arm.gltf")),
            "Node 2 has more than one parent");

        std::string binary = readFile("../fuzz/seeds/fbx/curve.fbx", mebibyte);
        checkFbx(binary, "curve.fbx");
        binary[binary.size() - 50] ^= 4;  // in the compressed keys
        QVERIFY_SAYS(refusalOf(parseFbx, binary), "damaged or cut short near byte");

        const std::size_t keys = binary.find("KeyValueFloatf") + 14;
        binary[keys + 4] = 0;                              // not compressed
        binary.replace(keys + 12, 4, "\x01\x01\x01\x76");  // 6.5e32 degrees
        QVERIFY_SAYS(refusalOf(parseFbx, binary), "damaged or cut short near byte");
    }

    void aPreRotationCountsOnce() {
        const Capture capture = parseFbx(legFbx, "leg.fbx", Progress(1));
        QCOMPARE(capture.points.source.unit, "in");
        QCOMPARE(capture.upAxis, 2);
        QCOMPARE(capture.points.tracks.size(), 2U);
        QCOMPARE_NEAR(capture.points.tracks[1].t.back(), 1, 1e-6);
        QVERIFY(distanceAt(capture, 1, 0, {0, 3, 5}) < 1e-5);
        QVERIFY(distanceAt(capture, 1, 30, {-3, 0, 5}) < 1e-5);
    }

private:
    [[nodiscard]] std::filesystem::path inFolder(const char* name) const {
        return folder_.filePath(name).toStdString();
    }

    QTemporaryDir folder_;
};

TACTUS_SUITE(SceneTest)

}  // namespace tactus::io

#include "scene_test.moc"
