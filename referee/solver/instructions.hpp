// Lets code that is written once use a modern processor's instructions, and still run on any other.
#pragma once

namespace beamref::solver {

#ifdef __x86_64__

// Compiles a second copy of `work`, and of all that it calls in the same source file.
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(Work work) {
  return work();
}

// Both copies give the same result, since neither fuses or reorders arithmetic on fractions.
template <typename Work>
auto with_best_instructions(Work work) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? with_avx2(work) : work();
}

#else

template <typename Work>
auto with_best_instructions(Work work) {
  return work();
}

#endif

}  // namespace beamref::solver
