#include "io/media/channel_mix.h"

#include <Eigen/Core>
#include <algorithm>

namespace tactus::io {
namespace {

/// Stereo cancels when its sum keeps less than this share of the two channels' energy.
constexpr double cancelledShare = 0.5;
/// A channel within 10 dB of the loudest will do. Taking the first avoids the bass channel.
constexpr double audibleShare = 0.1;

Eigen::Map<const Eigen::MatrixXf> channelRows(std::span<const float> interleaved,
                                              Eigen::Index channels) {
    return {interleaved.data(), channels, std::ssize(interleaved) / channels};
}

}  // namespace

void mixToMono(std::span<const float> interleaved, std::optional<int> channel,
               std::span<float> mono) {
    if (mono.empty()) {
        return;
    }
    const auto rows = channelRows(interleaved, std::ssize(interleaved) / std::ssize(mono));
    Eigen::Map<Eigen::RowVectorXf> result(mono.data(), std::ssize(mono));
    if (channel) {
        // A broadcast can change its number of channels on the way.
        result = rows.row(std::min<Eigen::Index>(*channel, rows.rows() - 1));
    } else if (rows.rows() == 2) {
        result = (rows.row(0) + rows.row(1)) / 2;
    } else {
        result = rows.colwise().mean();
    }
}

void ChannelSurvey::add(std::span<const float> interleaved, int channels) {
    if (channels < 2 || channels != std::ssize(energy_) || interleaved.empty()) {
        return;
    }
    Eigen::MatrixXf columns = channelRows(interleaved, channels).transpose();
    for (int channel = 0; channel < channels; ++channel) {
        columns.col(channel).array() -= columns.col(channel).mean();
        energy_[channel] += columns.col(channel).squaredNorm();
    }
    stereoProduct_ += columns.col(0).dot(columns.col(1));
}

std::optional<int> ChannelSurvey::channelToUse() const {
    if (energy_.size() < 2) {
        return std::nullopt;
    }
    const double stereoEnergy = energy_[0] + energy_[1];
    if (energy_.size() == 2 &&
        stereoEnergy + (2 * stereoProduct_) >= cancelledShare * stereoEnergy) {
        return std::nullopt;
    }
    const double enough = audibleShare * std::ranges::max(energy_);
    return std::ranges::find_if(energy_, [&](double energy) { return energy >= enough; }) -
           energy_.begin();
}

}  // namespace tactus::io
