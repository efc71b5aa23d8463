#include "io/script/style_file.h"

#include <fmt/format.h>

#include <QIODevice>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/file_record.h"
#include "io/input_file.h"
#include "io/json_file.h"
#include "io/output_file.h"
#include "io/project/settings_json.h"
#include "io/script/json_values.h"
#include "io/version.h"

namespace tactus::io {
namespace {

using contacts::Style;

constexpr std::string_view styleSchema = "tactus.style/1";

/// Writes long lists piece by piece: an hour's style has ten million numbers.
class StyleWriter {
public:
    StyleWriter(QIODevice& device, const Progress& progress)
        : device_(device), progress_(progress) {}

    void text(std::string_view characters) {
        device_.write(characters.data(), static_cast<qint64>(characters.size()));
    }

    /// `append(buffer, row)` writes one item; a row where `seen` is missing is null.
    template <class Append>
    void list(const Series& seen, const Append& append) {
        if (seen.empty()) {
            text("null");
            return;
        }
        constexpr std::size_t pieceBytes = 1 << 16;
        std::string buffer;
        for (std::size_t row = 0; row < seen.size(); ++row) {
            buffer += row == 0 ? '[' : ',';
            if (std::isfinite(seen[row])) {
                append(std::back_inserter(buffer), row);
            } else {
                buffer += "null";
            }
            if (buffer.size() > pieceBytes) {
                text(buffer);
                buffer.clear();
                progress_.check();
            }
        }
        text(buffer + ']');
    }

    void curve(const Series& values) {
        list(values, [&](auto out, std::size_t row) {
            fmt::format_to(out, "{}", roundedTo(values[row], lengthTicks));
        });
    }

    void curvesBySide(std::string_view key, const std::array<Series, 2>& curves) {
        text(fmt::format(",\n\"{}\":{{\"left\":", key));
        curve(curves[0]);
        text(",\n\"right\":");
        curve(curves[1]);
        text("}");
    }

    void positions(const Track& track, const contacts::Placement& placement) {
        list(track.t.empty() ? Series() : track.axes[0], [&](auto out, std::size_t row) {
            const Vector3 own = placement.toOwnAxes(positionAt(track, row));
            fmt::format_to(out, "[{},{},{}]", roundedTo(own.x(), lengthTicks),
                           roundedTo(own.y(), lengthTicks), roundedTo(own.z(), lengthTicks));
        });
    }

private:
    QIODevice& device_;
    const Progress& progress_;
};

void checkFrameCount(const ScriptJson& list, const std::string& name, std::size_t count) {
    if (!list.is_array() || list.size() != count) {
        throw InputError(tr("\"%1\" must be a list of %2 frames.").arg(name).arg(count));
    }
}

Series curveFrom(const ScriptJson& list, const std::string& name, std::size_t count) {
    if (list.is_null()) {
        return {};
    }
    checkFrameCount(list, name, count);
    std::vector<double> values;
    for (const ScriptJson& value : list) {
        if (!value.is_number() && !value.is_null()) {
            throw InputError(tr("\"%1\" must hold numbers.").arg(name));
        }
        values.push_back(value.is_null() ? missing : value.get<double>());
    }
    return values;
}

Track jointFrom(const ScriptJson& list, const std::string& name, const Series& t,
                const contacts::Placement& placement) {
    if (list.is_null()) {
        return {};
    }
    checkFrameCount(list, name, t.size());
    std::array<std::vector<double>, 3> axes;
    for (const ScriptJson& value : list) {
        const Vector3 position = value.is_null() ? Vector3::Constant(missing)
                                                 : placement.fromOwnAxes(vectorFrom(value, name));
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis].push_back(position[axis]);
        }
    }
    return {name, t, {std::move(axes[0]), std::move(axes[1]), std::move(axes[2])}};
}

/// Every style has a foot, so the clock is as long as a list that the file really holds.
Series clockFrom(const ScriptJson& json) {
    const ScriptJson& joints = memberOf(json, "joints");
    std::vector<double> times(
        std::max(memberOf(joints, "leftFoot").size(), memberOf(joints, "rightFoot").size()));
    const double start = numberIn(json, "t0");
    const double rate = numberIn(json, "rateHz");
    if (times.empty() || !(start + 1 / rate > start) || !std::isfinite(1 / rate)) {
        throw InputError(tr("A style needs a positive rate and the track of a foot."));
    }
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        times[frame] = start + static_cast<double>(frame) / rate;
    }
    return times;
}

StyleFile styleFrom(const ScriptJson& json, const Progress& progress) {
    if (memberOf(json, "schema") != styleSchema) {
        throw InputError(
            tr("This is not a style file: its schema is not %1.").arg(std::string(styleSchema)));
    }
    StyleFile file{.style = {.t = clockFrom(json), .stature = numberIn(json, "statureM")},
                   .placement = placementFrom(memberOf(json, "axes"))};
    Style& style = file.style;
    if (style.stature <= 0) {
        throw InputError(tr("The stature must be positive."));
    }
    for (const contacts::Joint joint : contacts::allJoints) {
        const std::string name(nameOf(joint));
        style.joints[indexOf(joint)] = jointFrom(memberOf(memberOf(json, "joints"), name.c_str()),
                                                 name, style.t, file.placement);
        progress.check();
    }
    for (const contacts::Side side : contacts::sides) {
        const auto curveOfSide = [&](const char* key) {
            return curveFrom(memberOf(memberOf(json, key), std::string(nameOf(side)).c_str()), key,
                             style.t.size());
        };
        style.reachFrac[indexOf(side)] = curveOfSide("reachFrac");
        style.legReachFrac[indexOf(side)] = curveOfSide("legReachFrac");
    }
    style.trunkReachFrac =
        curveFrom(memberOf(json, "trunkReachFrac"), "trunkReachFrac", style.t.size());
    return file;
}

}  // namespace

void writeStyle(const std::filesystem::path& target,
                const std::vector<std::filesystem::path>& inputs, const Style& style,
                const contacts::Placement& placement, const Settings& settings,
                const Progress& progress) {
    ScriptJson header{{"schema", styleSchema},
                      {"version", productVersion()},
                      {"settings", jsonOf(settings)},
                      {"rateHz", contacts::styleRate},
                      {"t0", roundedTo(style.t.front(), timeTicks)},
                      {"frames", style.t.size()},
                      {"statureM", roundedTo(style.stature, lengthTicks)},
                      {"axes", axesJson(placement)}};
    header["inputs"] = ScriptJson::array();
    for (const std::filesystem::path& input : inputs) {
        header["inputs"].push_back(
            {{"file", input.string()}, {"sha256", recordOf(input, progress).sha256}});
    }
    std::string opening = header.dump(-1, ' ', false, ScriptJson::error_handler_t::replace);
    opening.back() = ',';
    writeFile(target, inputs, [&](QIODevice& device) {
        StyleWriter writer(device, progress);
        writer.text(opening + "\n\"joints\":");
        for (const contacts::Joint joint : contacts::allJoints) {
            writer.text(fmt::format("{}\n\"{}\":", indexOf(joint) == 0 ? '{' : ',', nameOf(joint)));
            writer.positions(style.joints[indexOf(joint)], placement);
        }
        writer.text("}");
        writer.curvesBySide("reachFrac", style.reachFrac);
        writer.curvesBySide("legReachFrac", style.legReachFrac);
        writer.text(",\n\"trunkReachFrac\":");
        writer.curve(style.trunkReachFrac);
        writer.text("}\n");
    });
}

bool isStyleFile(const std::filesystem::path& file) {
    constexpr std::size_t openingBytes = 256;
    return readFilePart(file, 0, openingBytes).find(styleSchema) != std::string::npos;
}

StyleFile readStyle(const std::filesystem::path& file, const Progress& progress) {
    const ScriptJson json = readJson(file);
    try {
        return styleFrom(json, progress);
    } catch (const InputError& error) {
        throw InputError(file, error.text());
    }
}

}  // namespace tactus::io
