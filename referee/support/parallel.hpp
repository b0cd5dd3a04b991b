#pragma once

#include <cstddef>
#include <functional>

namespace beamref {

// Does `work` for each index below `count`, on that many threads. After an exception or an interrupt it
// starts no more, and throws that.
void share_out(std::size_t count, int threads,
               const std::function<void(std::size_t index, int thread)>& work);

}  // namespace beamref
