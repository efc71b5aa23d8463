#include "analysis/sound/audio_source.h"

#include <algorithm>

namespace tactus::sound {

void copyPadded(std::span<const float> whole, std::int64_t first, std::span<float> part) {
    std::ranges::fill(part, 0.0F);
    const std::int64_t from = std::max<std::int64_t>(first, 0);
    const std::int64_t to = std::min<std::int64_t>(first + std::ssize(part), std::ssize(whole));
    if (from < to) {
        std::copy(whole.begin() + from, whole.begin() + to, part.begin() + (from - first));
    }
}

void MemoryAudio::read(std::int64_t first, std::span<float> samples) const {
    copyPadded(samples_, first, samples);
}

}  // namespace tactus::sound
