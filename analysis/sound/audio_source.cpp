#include "analysis/sound/audio_source.h"

#include <algorithm>

namespace tactus::sound {

void MemoryAudio::read(std::int64_t first, std::span<float> samples) const {
    std::ranges::fill(samples, 0.0F);
    const std::int64_t from = std::max<std::int64_t>(first, 0);
    const std::int64_t to = std::min(first + std::ssize(samples), length());
    if (from < to) {
        std::copy(samples_.begin() + from, samples_.begin() + to, samples.begin() + (from - first));
    }
}

}  // namespace tactus::sound
