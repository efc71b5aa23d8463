#include "io/table/tracker_project.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "analysis/core/error.h"
#include "io/table/cell_values.h"
#include "io/table/cells.h"
#include "io/table/units.h"
#include "io/table/xml_walk.h"

namespace tactus::io {
namespace {

/// A <property> of Open Source Physics' XML, merged with the <object> inside it.
struct ProjectProperty {
    std::string name;
    std::string type;  ///< the object's class, without its package
    std::string text;
    std::vector<ProjectProperty> children;

    const ProjectProperty& operator[](std::string_view wanted) const {
        static const ProjectProperty absent;
        const auto found = std::ranges::find(children, wanted, &ProjectProperty::name);
        return found == children.end() ? absent : *found;
    }

    [[nodiscard]] double number(double otherwise = missing) const {
        const double value = readCell(trimmedCell(text)).value;
        return std::isnan(value) ? otherwise : value;
    }

    /// Of an array's element, which is named like "[12]".
    [[nodiscard]] double frame() const {
        return name.size() > 2 ? readCell(std::string_view(name).substr(1, name.size() - 2)).value
                               : missing;
    }
};

ProjectProperty parseProject(QIODevice& document, const std::filesystem::path& file,
                             const Progress& progress) {
    ProjectProperty root;
    std::vector<ProjectProperty*> open{&root};
    walkXml(document, file, progress, [&](QXmlStreamReader& xml) {
        if (xml.isCharacters() && !xml.isWhitespace()) {
            open.back()->text += xml.text().toString().toStdString();
        } else if (xml.isStartElement() && xml.name() == u"object") {
            open.back()->type =
                xml.attributes().value(u"class"_qs).toString().section(u'.', -1).toStdString();
        } else if (xml.isStartElement() && xml.name() == u"property") {
            open.back()->children.push_back(
                {xml.attributes().value(u"name"_qs).toString().toStdString()});
            open.push_back(&open.back()->children.back());
        } else if (xml.isEndElement() && xml.name() == u"property") {
            open.pop_back();
        }
    });
    return root;
}

/// Where the axes lie in the image, whose y points down.
struct ImageAxes {
    double x = 0;
    double y = 0;
    double angle = 0;   ///< counter-clockwise, in radians
    double xScale = 1;  ///< pixels for one unit
    double yScale = 1;

    [[nodiscard]] std::pair<double, double> toWorld(double column, double row) const {
        const double right = column - x;
        const double up = y - row;
        return {((right * std::cos(angle)) + (up * std::sin(angle))) / xScale,
                ((up * std::cos(angle)) - (right * std::sin(angle))) / yScale};
    }
};

/// Each holds from its frame until the next: the axes may follow a moving camera.
std::map<double, ImageAxes> axesByFrame(const ProjectProperty& project) {
    std::map<double, ImageAxes> axes;
    for (const ProjectProperty& entry : project["coords"]["framedata"].children) {
        if (entry.frame() >= 0) {
            axes[entry.frame()] = {entry["xorigin"].number(0), entry["yorigin"].number(0),
                                   entry["angle"].number(0) * std::numbers::pi / 180,
                                   entry["xscale"].number(1), entry["yscale"].number(1)};
        }
    }
    axes.try_emplace(0, axes.empty() ? ImageAxes() : axes.begin()->second);
    return axes;
}

/// The frames that the project analyses, and their times.
struct VideoClip {
    double firstFrame = 0;
    double stepSize = 1;
    double steps = 0;
    double startTime = 0;      ///< seconds
    double frameDuration = 0;  ///< seconds; `missing` if the project has none

    [[nodiscard]] bool includes(double frame) const {
        const double step = (frame - firstFrame) / stepSize;
        return step >= 0 && step < steps && step == std::floor(step);
    }

    [[nodiscard]] double timeOf(double frame) const {
        return std::isnan(frameDuration) ? frame
                                         : startTime + ((frame - firstFrame) * frameDuration);
    }
};

VideoClip clipOf(const ProjectProperty& project, const ImportOptions& options) {
    constexpr double millisecond = 1e-3;
    const ProjectProperty& clip = project["videoclip"];
    const double stated = project["clipcontrol"]["delta_t"].number() * millisecond;
    return {.firstFrame = std::max(0.0, clip["startframe"].number(0)),
            .stepSize = std::max(1.0, clip["stepsize"].number(1)),
            .steps = clip["stepcount"].number(HUGE_VAL),
            .startTime = clip["starttime"].number(0) * millisecond,
            .frameDuration = options.fps  ? 1 / *options.fps
                             : stated > 0 ? stated
                                          : missing};
}

Track trackOfMass(const ProjectProperty& mass, const VideoClip& clip,
                  const std::map<double, ImageAxes>& axes) {
    std::vector<double> t;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const ProjectProperty& mark : mass["framedata"].children) {
        if (!clip.includes(mark.frame())) {
            continue;
        }
        const double time = clip.timeOf(mark.frame());
        const auto [x, y] = std::prev(axes.upper_bound(mark.frame()))
                                ->second.toWorld(mark["x"].number(), mark["y"].number());
        if (std::isfinite(time + x + y) && (t.empty() || time > t.back())) {
            t.push_back(time);
            xs.push_back(x);
            ys.push_back(y);
        }
    }
    return {cellText(mass["name"].text), std::move(t), {std::move(xs), std::move(ys)}};
}

}  // namespace

TrackSet readTrackerProject(QIODevice& document, const std::filesystem::path& file,
                            const ImportOptions& options, const Progress& progress) {
    const ProjectProperty project = parseProject(document, file, progress);
    if (project.type != "TrackerPanel") {
        throw InputError(file, tr("This XML is not a Tracker project."));
    }
    const VideoClip clip = clipOf(project, options);
    const std::map<double, ImageAxes> axes = axesByFrame(project);
    const bool isCalibrated = axes.begin()->second.xScale != 1;
    const std::string unit =
        isCalibrated ? unitSymbol(cellText(project["length_unit"].text)) : "px";
    TrackSet set{.source = {.format = "Tracker project",
                            .unit = !options.unit.empty() ? options.unit
                                    : unitNamed(unit)     ? unit
                                                          : "",
                            .yDown = options.yDown.value_or(false),
                            .inFrames = std::isnan(clip.frameDuration)}};
    for (const ProjectProperty& track : project["tracks"].children) {
        if (track.type == "PointMass") {
            set.tracks.push_back(trackOfMass(track, clip, axes));
        }
    }
    return set;
}

}  // namespace tactus::io
