#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/sensors/velocity.h"
#include "app/analyses/analysis.h"
#include "app/analyses/array/corrections.h"
#include "app/analyses/array/sensor_line.h"

// One finished run, and the parts of `tactus array` that present it.
namespace tactus::app::array {

/// The readings that were analysed.
struct Readings {
    ChannelSet table;
    sensors::Recording recording;
    std::vector<Range> swings;  ///< from each sensor's lowest reading to its highest
};

struct Study {
    std::shared_ptr<const Readings> readings;
    std::shared_ptr<const sensors::ArrayResult> result;
    SensorLine line;
    CorrectedPulses pulses;
    sensors::Method method = sensors::Method::Fit;
    std::size_t voters = 0;
    bool isMade = false;

    /// Among the pulses that are kept.
    [[nodiscard]] std::optional<std::size_t> mainPulse() const;
    [[nodiscard]] bool hasPlateaus() const {
        return result->mode == sensors::Mode::Step && !result->differentiated;
    }
};

/// The pulse that the figures show, and what the user has selected.
struct Selection {
    const sensors::Pulse* pulse = nullptr;
    std::size_t index = 0;
    bool isPulse = false;
    std::optional<std::size_t> sensor;
};

layout::Key pulseKey(std::size_t pulse);
layout::Key sensorKey(std::size_t pulse, std::size_t sensor);

std::unique_ptr<Session> openSession(const Paths& files);
void follow(const Settings& settings, std::istream& rows, std::ostream& lines);
std::vector<Example> examples();

Json documentOf(const Study& study);
/// The keys of one pulse, which are also a line of --follow.
Json pulseJson(const sensors::Pulse& pulse, const SensorLine& line, sensors::Method method);

layout::Layout layoutOf(const Study& study, const layout::View& view);
Text answerOf(const Study& study);
std::vector<Text> notesOf(const Study& study);
std::vector<layout::Table> tablesOf(const Study& study, const Selection& selection);
std::vector<layout::Figure> figuresOf(const Study& study, const Selection& selection);

}  // namespace tactus::app::array
