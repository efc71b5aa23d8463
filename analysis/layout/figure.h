#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/core/track.h"
#include "analysis/layout/settings.h"

// Figures as plain values. The window and the reports draw them with the same code.
namespace tactus::layout {

/// Names something that can be selected, such as "event:3". Empty means it cannot be.
/// Whatever carries the selected key, or one of Layout::related, is lit in every view.
using Key = std::string;

/// A palette that colour-blind readers can tell apart. The theme picks the shades.
enum class Colour : char { Blue, Orange, Green, Purple, Sky, Red, Yellow, Ink, Muted };
enum class Dash : char { Solid, Dashed, Dotted };
enum class Marker : char { Dot, Ring, Square, Diamond, Triangle, Cross };

/// The colour of the n-th of several like things.
constexpr Colour seriesColour(std::size_t index) {
    return static_cast<Colour>(index % static_cast<std::size_t>(Colour::Ink));
}

struct Style {
    Colour colour = Colour::Blue;
    Dash dash = Dash::Solid;  ///< on an Interval, anything but Solid is a hatching
    Marker marker = Marker::Dot;
    double weight = 1;  ///< multiplies the width of lines and the size of markers
};

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// y against a rising x, of any length: it is drawn from a min/max summary. The summary is kept
/// for as long as `y` is the same Series, so keep long ones in a cached stage.
struct Trace {
    enum class Form : char { Line, Dots, Bars };

    Text name;  ///< in the legend and the readout, when not empty
    Series x;   ///< empty for even steps: x0 + i dx
    Series y;
    Style style;
    Form form = Form::Line;
    double x0 = 0;
    double dx = 1;
    double gain = 1;  ///< drawn at offset + gain y, which stacks traces without copying them
    double offset = 0;
};

/// A track in space, of any length. The part outside the visible time range is faint, and a
/// marker follows the time cursor.
struct Path {
    Text name;
    Track track;
    Style style;
};

struct Shape {
    enum class Kind : char {
        Line,     ///< through the points; a missing x breaks it
        Polygon,  ///< outlined, and lightly filled
        Dots,     ///< a marker on each point
        Arrow,    ///< from the first point to the second
        Pointer,  ///< an arrow of fixed length on screen: a point, then a direction
        Circle,   ///< round the first point, with `radius` in the units of x
    };

    Kind kind = Kind::Line;
    std::vector<Point> points;
    Style style;
    double radius = 0;
    Text label;  ///< written beside the last point, where there is room
    Text name;   ///< in the legend, once for each different name
    Key key;
};

/// A bar in one of the y axis's lanes.
struct Interval {
    std::size_t lane = 0;
    Range x;
    Style style;
    Text label;  ///< written inside, where there is room
    Text name;   ///< in the legend, once for each different name
    Key key;
};

enum class Along : char { X, Y };

/// A line across the plot at one value of an axis, such as an event's time.
struct Rule {
    Along axis = Along::X;
    double value = 0;
    Style style;
    Text label;
    Key key;
};

/// A shaded stretch of one axis.
struct Band {
    Along axis = Along::Y;
    Range range;
    Style style;
    Text name;
};

/// A rule that the user drags. On each move `drag` gets the complete settings as they were when
/// the drag began, and the new value. Numbers that it sets are rounded and kept in range.
struct Handle {
    Along axis = Along::Y;
    double value = 0;
    Text label;
    Style style{.colour = Colour::Red};
    std::function<void(Settings&, double)> drag;
};

/// Values from 0 to 1 on an even grid, such as a spectrogram. Row 0 lies at y.from.
struct Image {
    Range x;
    Range y;
    std::size_t columns = 0;
    Series values;  ///< row after row
};

struct Axis {
    Text title;
    std::string unit;
    bool logarithmic = false;
    bool reversed = false;       ///< y down, for image coordinates
    std::optional<Range> range;  ///< what Fit shows; by default all of the data
    std::vector<Text> lanes;     ///< on y: names in place of numbers, lane 0 on top, at y = 0
    std::string link;            ///< axes with one link pan and zoom together
};

/// The link of the shared time axis. A plot whose x has it shows the cursors.
inline constexpr const char* timeLink = "time";

/// The shared time axis, in seconds or in frames.
inline Axis timeAxis(bool inFrames = false) {
    return {.title = inFrames ? tr("Frame") : tr("Time"),
            .unit = inFrames ? "" : "s",
            .link = timeLink};
}

struct Plot {
    enum class Space : char {
        Graph,  ///< independent axes
        Plane,  ///< equal scales on x and y
        YUp,    ///< three dimensions, turned by dragging; no axes are drawn
        ZUp,
    };

    Space space = Space::Graph;
    Axis x;
    Axis y;
    std::optional<Image> image;
    std::vector<Band> bands;
    std::vector<Interval> intervals;
    std::vector<Trace> traces;
    std::vector<Path> paths;
    std::vector<Rule> rules;
    std::vector<Shape> shapes;
    std::vector<Handle> handles;
    /// Shapes at the time cursor. Called on every repaint, so it is quick and owns what it reads.
    std::function<std::vector<Shape>(double t)> animation;
    /// In three dimensions: the point that the view follows, and how far round it Fit shows.
    std::function<Point(double t)> follow;
    double followRadius = 1;
};

/// A heat map with the value written in each cell.
struct Matrix {
    std::vector<Text> names;     ///< of the rows, and of the columns
    std::vector<double> values;  ///< row after row; `missing` leaves a cell blank
    std::vector<Key> keys;       ///< likewise
    std::string unit;
    int decimals = 3;
};

struct Figure {
    enum class Panel : char {
        Scene,  ///< what happened in space, on the left
        Time,   ///< what happened in time, in the middle
        Side,   ///< a small plot under the settings
    };

    std::string id;  ///< unique, and the same from run to run: it keeps the zoom
    Text title;
    Panel panel = Panel::Time;
    Text page;            ///< figures of one page share a tab of their panel, one below the other
    bool beside = false;  ///< to the right of the figure before, instead of below it
    double size = 1;      ///< its share of the height or, when beside, of the width
    std::variant<Plot, Matrix> content;
};

}  // namespace tactus::layout
