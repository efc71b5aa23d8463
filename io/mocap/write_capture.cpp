#include "io/mocap/write_capture.h"

#include <fmt/format.h>

#include <QIODevice>
#include <algorithm>

#include "analysis/core/rig.h"
#include "io/mocap/formats.h"
#include "io/output_file.h"

namespace tactus::io {
namespace {

/// Readers split a BVH file at spaces and braces.
std::string asOneWord(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter <= ' ' || letter == '{' || letter == '}'; },
        '_');
    return name.empty() ? "joint" : name;
}

std::string hierarchyOf(const Rig& rig) {
    std::string text = "HIERARCHY\n";
    std::vector<int> open;
    const auto addLine = [&](const std::string& line) {
        text += std::string(open.size(), '\t') + line + '\n';
    };
    const auto closeDownTo = [&](int parent) {
        while (!open.empty() && open.back() != parent) {
            open.pop_back();
            addLine("}");
        }
    };
    for (int index = 0; index < std::ssize(rig.bones); ++index) {
        const Rig::Bone& bone = rig.bones[index];
        closeDownTo(bone.parent);
        addLine(bone.isEndSite ? "End Site"
                               : (open.empty() ? "ROOT " : "JOINT ") + asOneWord(bone.name));
        addLine("{");
        open.push_back(index);
        addLine(fmt::format("OFFSET {:.6f} {:.6f} {:.6f}", bone.offset.x(), bone.offset.y(),
                            bone.offset.z()));
        if (bone.isEndSite) {
            continue;
        }
        std::string channels = fmt::format("CHANNELS {}", bone.channels.size());
        for (const Rig::Channel channel : bone.channels) {
            channels += fmt::format(" {}", bvhChannelNames[static_cast<std::size_t>(channel)]);
        }
        addLine(channels);
        // Many readers expect every chain to finish in an end site.
        if (index + 1 == std::ssize(rig.bones) || rig.bones[index + 1].parent != index) {
            for (const char* line : {"End Site", "{", "\tOFFSET 0 0 0", "}"}) {
                addLine(line);
            }
        }
    }
    closeDownTo(-1);
    return text;
}

std::string trcHeaderOf(const TrackSet& set, const std::filesystem::path& target) {
    const Series& t = set.tracks.front().t;
    std::string text = fmt::format(
        "PathFileType\t4\t(X/Y/Z)\t{0}\n"
        "DataRate\tCameraRate\tNumFrames\tNumMarkers\tUnits\tOrigDataRate\tOrigDataStartFrame\t"
        "OrigNumFrames\n{1:.7g}\t{1:.7g}\t{2}\t{3}\t{4}\t{1:.7g}\t1\t{2}\nFrame#\tTime",
        asOneWord(target.filename().string()), (t.size() - 1) / (t.back() - t.front()), t.size(),
        set.tracks.size(), set.source.unit);
    std::string axes = "\t";
    for (std::size_t index = 0; index < set.tracks.size(); ++index) {
        text += '\t' + asOneWord(set.tracks[index].name) + "\t\t";
        axes += fmt::format("\tX{0}\tY{0}\tZ{0}", index + 1);
    }
    return text + '\n' + axes + "\n\n";
}

void writeText(QIODevice& device, std::string_view text) {
    device.write(text.data(), static_cast<qint64>(text.size()));
}

}  // namespace

void writeBvh(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const Rig& rig, const Progress& progress) {
    writeFile(target, inputs, [&](QIODevice& device) {
        writeText(device, hierarchyOf(rig));
        writeText(device, fmt::format("MOTION\nFrames: {}\nFrame Time: {:.9f}\n", rig.frames,
                                      rig.frameTime));
        const std::size_t width = rig.channelCount();
        for (std::size_t frame = 0; frame < rig.frames; ++frame) {
            const float* values = rig.motion.data() + frame * width;
            writeText(device, fmt::format("{:.5f}\n", fmt::join(values, values + width, " ")));
            progress.report(static_cast<double>(frame) / rig.frames);
        }
    });
}

void writeTrc(const std::filesystem::path& target, const std::vector<std::filesystem::path>& inputs,
              const TrackSet& set, const Progress& progress) {
    writeFile(target, inputs, [&](QIODevice& device) {
        writeText(device, trcHeaderOf(set, target));
        const Series& t = set.tracks.front().t;
        for (std::size_t row = 0; row < t.size(); ++row) {
            std::string line = fmt::format("{}\t{:.6f}", row + 1, t[row]);
            for (const Track& track : set.tracks) {
                for (const Series& axis : track.axes) {
                    line += track.isSeen(row) ? fmt::format("\t{:.6f}", axis[row]) : "\t";
                }
            }
            writeText(device, line + '\n');
            progress.report(static_cast<double>(row) / t.size());
        }
    });
}

}  // namespace tactus::io
