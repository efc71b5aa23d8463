#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/layout/figure.h"
#include "analysis/layout/table.h"

// A result laid out once. The window, the terminal, CSV, HTML and PDF all render this.
namespace tactus::layout {

/// What the user has supplied when an Action is applied.
struct ActionInput {
    double cursor = 0;
    std::optional<double> secondCursor;
    std::string text;
    Point from;  ///< the ends of a drawn line
    Point to;
};

/// A correction or other change on offer for the selection. It edits the settings, which makes
/// it undoable, saved in projects and part of the command line.
struct Action {
    enum class Needs : char {
        Nothing,
        Text,  ///< the window asks for it with `prompt`
        Line,  ///< the user draws it in a Plane figure; `prompt` says what to draw
    };

    std::string id;
    Text label;
    std::string shortcut;  ///< as Qt writes it, such as "Del"
    Needs needs = Needs::Nothing;
    Text prompt;
    std::function<void(Settings&, const ActionInput&)> apply;
};

/// A video that follows the time cursor.
struct Video {
    std::filesystem::path file;
    Text title;
    std::function<double(double t)> clock;                ///< the video's time at the cursor's
    std::function<std::vector<Shape>(double t)> overlay;  ///< in its pixels, y down
};

/// Something to listen to.
struct Sound {
    Text title;
    int rate = 48000;
    /// Mono samples for a few seconds of the shared time axis. Called off the window's thread.
    std::function<std::vector<float>(Range, const Progress&)> samples;
};

/// Where the views go when the selection has changed.
struct Focus {
    double cursor = 0;
    std::optional<Range> zoom;
};

/// What the user is looking at.
struct View {
    Key selection;              ///< may be left from an earlier result, and so name nothing
    std::optional<Range> time;  ///< the visible range, when zoomed in and Layout::followsZoom
    bool figures = true;        ///< false for the terminal and CSV, which need only the tables
};

struct Layout {
    Text answer;                ///< the result in one sentence
    std::vector<Text> notes;    ///< what was assumed, and what could not be told
    Text input;                 ///< for the status bar, such as "2400 samples, 240 Hz, px"
    std::vector<Table> tables;  ///< the first is the main one: CSV, next and previous
    std::vector<Figure> figures;
    std::vector<Video> videos;
    std::vector<Sound> sounds;
    std::vector<Action> actions;
    std::vector<Key> related;  ///< lit together with the selection
    std::optional<Focus> focus;
    std::optional<Range> time;  ///< what the cursor can cover
    double timeStep = 0;        ///< one frame, for the arrow keys
    bool inFrames = false;
    bool followsZoom = false;  ///< lay out again when the visible time range changes
};

}  // namespace tactus::layout
