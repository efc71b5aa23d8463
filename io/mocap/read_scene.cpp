#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <QByteArray>
#include <QtEndian>
#include <assimp/Importer.hpp>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "analysis/core/error.h"
#include "analysis/core/length_units.h"
#include "io/input_file.h"
#include "io/json_file.h"
#include "io/mocap/fbx_check.h"
#include "io/mocap/formats.h"
#include "io/mocap/scene_rig.h"

// FBX and glTF, through assimp.
namespace tactus::io {
namespace {

using SceneFiles = std::map<std::string, std::string_view>;

/// All that assimp can open: bytes that we have read for it. It never sees the disk.
class SealedFiles : public Assimp::IOSystem {
public:
    explicit SealedFiles(SceneFiles files) : files_(std::move(files)) {}

    bool Exists(const char* name) const override { return files_.contains(name); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const auto found = files_.find(name);
        if (found == files_.end()) {
            return nullptr;
        }
        return new Assimp::MemoryIOStream(
            reinterpret_cast<const std::uint8_t*>(found->second.data()), found->second.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    SceneFiles files_;
};

const aiScene& importScene(Assimp::Importer& importer, const std::string& name, SceneFiles files,
                           const std::filesystem::path& file) {
    importer.SetIOHandler(new SealedFiles(std::move(files)));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_MATERIALS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError(file, tr("The file is damaged or of a version that cannot be read: %1")
                                   .arg(importer.GetErrorString()));
    }
    return *scene;
}

/// FBX states its unit as a number of centimetres.
std::string fbxUnit(const aiScene& scene) {
    float centimetres = 0;
    scene.mMetaData->Get("UnitScaleFactor", centimetres);
    for (const LengthUnit& unit : lengthUnits) {
        if (std::abs(centimetres / 100 / unit.metres - 1) < 1e-3) {
            return std::string(unit.symbol);
        }
    }
    return {};
}

constexpr std::string_view glbSignature = "glTF";

std::string_view jsonOfGlb(std::string_view bytes, const std::filesystem::path& file) {
    constexpr std::size_t totalAt = 8;
    constexpr std::size_t lengthAt = 12;
    constexpr std::size_t jsonAt = 20;
    if (bytes.size() < jsonAt || qFromLittleEndian<quint32>(&bytes[totalAt]) > bytes.size() ||
        qFromLittleEndian<quint32>(&bytes[lengthAt]) > bytes.size() - jsonAt) {
        throw InputError(file, tr("The file is cut short: it is smaller than its header says."));
    }
    return bytes.substr(jsonAt, qFromLittleEndian<quint32>(&bytes[lengthAt]));
}

/// assimp allocates what the counts declare, and recurses once for each way to a node.
void checkGltfCounts(const nlohmann::ordered_json& document, std::size_t bytesHeld,
                     const std::filesystem::path& file) {
    const auto listed = [&](const char* key) {
        return document.value(key, nlohmann::ordered_json::array());
    };
    checkCaptureSize(listed("nodes").size(), 1, file);
    std::set<std::size_t> children;
    for (const auto& node : listed("nodes")) {
        for (const std::size_t child : node.value("children", std::vector<std::size_t>())) {
            if (!children.insert(child).second) {
                throw InputError(file, tr("Node %1 has more than one parent.").arg(child));
            }
        }
    }
    for (const auto& [list, count] : {std::pair{"accessors", "count"}, {"buffers", "byteLength"}}) {
        for (const auto& entry : listed(list)) {
            if (entry.value(count, 0.0) > bytesHeld) {
                throw InputError(file, tr("It declares more data than its buffers hold."));
            }
        }
    }
}

/// The buffers that a document keeps in files, by their URI. Only a plain name is followed.
std::map<std::string, std::string> buffersBeside(const nlohmann::ordered_json& document,
                                                 const std::filesystem::path& file) {
    std::map<std::string, std::string> buffers;
    for (const auto& buffer : document.value("buffers", nlohmann::ordered_json::array())) {
        const std::string uri = buffer.value("uri", "");
        if (uri.empty() || uri.starts_with("data:") || buffers.contains(uri)) {
            continue;
        }
        const std::string name =
            QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString();
        const std::filesystem::path beside = file.parent_path() / name;
        std::error_code unreadable;
        if (name.find_first_of(std::string("/\\:\0", 4)) != std::string::npos ||
            !lowerCase(name).ends_with(".bin") || is_symlink(beside, unreadable)) {
            throw InputError(
                file,
                tr("It refers to \"%1\". Only a .bin file in the same folder is opened.").arg(uri));
        }
        buffers[uri] = readFile(beside, gibibyte);
    }
    return buffers;
}

}  // namespace

Capture parseFbx(std::string_view bytes, const std::filesystem::path& file,
                 const Progress& progress) {
    constexpr std::size_t headLength = 200;
    if (lowerCase(bytes.substr(0, headLength)).find("fbx") == std::string::npos) {
        throw InputError(file, tr("This is not an FBX file: its signature is missing."));
    }
    checkFbx(bytes, file);
    Assimp::Importer importer;
    const aiScene& scene = importScene(importer, "take.fbx", {{"take.fbx", bytes}}, file);
    Capture capture = captureOfScene(scene, file, progress);
    capture.points.source.format = "FBX";
    if (scene.mMetaData != nullptr) {
        capture.points.source.unit = fbxUnit(scene);
        if (std::int32_t up = 0; scene.mMetaData->Get("UpAxis", up) && up >= 0 && up < 3) {
            capture.upAxis = up;
        }
    }
    return capture;
}

Capture parseGltf(std::string_view bytes, const std::filesystem::path& file,
                  const Progress& progress) {
    const bool binary = bytes.starts_with(glbSignature);
    const std::string name = binary ? "take.glb" : "take.gltf";
    const auto document = parseJson(binary ? jsonOfGlb(bytes, file) : bytes, file);
    std::map<std::string, std::string> buffers;
    SceneFiles files{{name, bytes}};
    try {
        if (!document.at("asset").at("version").get<std::string>().starts_with('2')) {
            throw InputError(file, tr("Only version 2 of glTF can be read."));
        }
        buffers = buffersBeside(document, file);
        std::size_t bytesHeld = bytes.size();
        for (const auto& [uri, content] : buffers) {
            files.emplace(uri, content);
            bytesHeld += content.size();
        }
        checkGltfCounts(document, bytesHeld, file);
    } catch (const nlohmann::json::exception&) {
        throw InputError(file, tr("This is not a glTF file: its asset or buffers are malformed."));
    }
    Assimp::Importer importer;
    Capture capture =
        captureOfScene(importScene(importer, name, std::move(files), file), file, progress);
    capture.points.source.format = "glTF";
    capture.points.source.unit = "m";
    capture.upAxis = 1;
    return capture;
}

}  // namespace tactus::io
