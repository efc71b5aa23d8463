#pragma once

#include <QTemporaryFile>
#include <cstdint>
#include <mutex>
#include <vector>

#include "analysis/sound/audio_source.h"

namespace tactus::io {

/// Decoded sound at two bytes a sample. Each block has a scale of its own, so rounding stays
/// 90 dB below its peak and 16-bit sound is kept exactly. Silence takes no room. The start stays
/// in memory and the rest goes to a temporary file in the user's cache folder.
class SpooledAudio : public sound::AudioSource {
public:
    /// About three minutes at 48 kHz, in 16 MB.
    static constexpr std::int64_t usualSamplesInMemory = 1 << 23;

    explicit SpooledAudio(int rate, std::int64_t samplesInMemory = usualSamplesInMemory)
        : rate_(rate), samplesInMemory_(samplesInMemory) {}

    /// Not while the sound is being read. Throws InputError when the disk is full.
    void append(std::span<const float> samples);
    void appendSilence(std::int64_t count);

    [[nodiscard]] int rate() const override { return rate_; }
    [[nodiscard]] std::int64_t length() const override;
    void read(std::int64_t first, std::span<float> samples) const override;

private:
    struct Block {
        float step = 0;           ///< the value of one count; 0 for silence
        std::int64_t offset = 0;  ///< among the stored samples
    };

    void storeTail();
    void spill(std::span<const std::int16_t> counts);
    void readBlock(const Block& block, std::int64_t first, std::span<float> samples) const;

    int rate_;
    std::int64_t samplesInMemory_;
    std::vector<Block> blocks_;
    std::vector<float> tail_;  ///< the block that is not yet full
    std::vector<std::int16_t> memory_;
    std::int64_t stored_ = 0;
    mutable std::mutex mutex_;
    mutable QTemporaryFile file_;
};

}  // namespace tactus::io
