#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tactus::sound {

/// The mono samples of one recording, read in blocks so that hours of sound need no memory.
/// Sample i lies at i / rate() seconds on the recording's own clock. Full scale is 1.
class AudioSource {
public:
    virtual ~AudioSource() = default;

    [[nodiscard]] virtual int rate() const = 0;
    [[nodiscard]] virtual std::int64_t length() const = 0;
    /// Fills `samples` from sample `first` on, with zeros before the start and past the end.
    /// Several threads may read at once. Every sample is finite. Throws InputError.
    virtual void read(std::int64_t first, std::span<float> samples) const = 0;

    [[nodiscard]] double duration() const { return static_cast<double>(length()) / rate(); }
};

using AudioSources = std::vector<std::shared_ptr<const AudioSource>>;

/// Fills `part` from `whole[first]` on, with zeros before its start and past its end.
void copyPadded(std::span<const float> whole, std::int64_t first, std::span<float> part);

/// A recording that is held in memory.
class MemoryAudio : public AudioSource {
public:
    MemoryAudio(std::vector<float> samples, int rate) : samples_(std::move(samples)), rate_(rate) {}

    [[nodiscard]] int rate() const override { return rate_; }
    [[nodiscard]] std::int64_t length() const override { return std::ssize(samples_); }
    void read(std::int64_t first, std::span<float> samples) const override;

private:
    std::vector<float> samples_;
    int rate_;
};

}  // namespace tactus::sound
