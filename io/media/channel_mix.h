#pragma once

#include <optional>
#include <span>
#include <vector>

namespace tactus::io {

/// One channel of interleaved samples or, with none given, the mean of all.
void mixToMono(std::span<const float> interleaved, std::optional<int> channel,
               std::span<float> mono);

/// Measures the channels of a recording, to decide how it becomes mono.
class ChannelSurvey {
public:
    explicit ChannelSurvey(int channels) : energy_(channels) {}

    /// A block with another number of channels is ignored.
    void add(std::span<const float> interleaved, int channels);

    /// Nothing when the mean serves. It does not for stereo in opposite phase, nor for more than
    /// two microphones, whose mean smears an impulse.
    [[nodiscard]] std::optional<int> channelToUse() const;

private:
    std::vector<double> energy_;
    double stereoProduct_ = 0;
};

}  // namespace tactus::io
