// What has been proven, shared by the threads of a proof.
//
// An entry is found by the robots' squares alone. It holds for every pattern of trail that agrees with it on
// its zone, the cells that the proof looked at, so one entry stands for very many positions.
#pragma once

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>
#include <utility>

#include "solver/arena.hpp"
#include "solver/zeroed_pages.hpp"

namespace beamref::solver {

template <int Words>
struct Proof {
  CellSet<Words> zone;
  bool cleared;
  Push push;  // the move of the side to move, if that side gets its way
};

template <int Words>
class ProofTable {
 public:
  using Position = ArenaPosition<Words>;

  ProofTable(std::size_t memory, bool shared)
      : most_buckets_(std::bit_floor(std::max<std::size_t>(memory / sizeof(Bucket), 1))),
        bucket_count_(std::min<std::size_t>(most_buckets_, 64)),
        buckets_(most_buckets_),
        shared_(shared) {}

  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&bucket_of(key).keys.front());
    __builtin_prefetch(&bucket_of(key).keys.back());
    __builtin_prefetch(&bucket_of(key).claims);
  }

  // Settles whether the attacker clears in `moves`. Failing that, `hint` is set to an escape from a like
  // position.
  std::optional<Proof<Words>> find(const Position& position, int moves, Push& hint) const {
    Bucket& bucket = bucket_of(position.key);
    // Reading takes no lock, which would pull the bucket from the other threads' caches. What was read during
    // a store is thrown away.
    const std::uint32_t version = bucket.version.load(std::memory_order_acquire);
    std::optional<Proof<Words>> proof;
    int hint_merit = 0;
    for (const int slot : bucket.slots_of(position.key)) {
      const Claim claim = read(bucket.claims[slot]);
      const Pattern pattern{read(bucket.patterns[slot].zone), read(bucket.patterns[slot].open)};
      const bool applies = pattern.matches(position.open);
      if (applies && claim.settles(moves)) {
        proof = {pattern.zone, claim.cleared, claim.push};
        break;
      }
      const int merit = claim.moves + (applies ? 1000 : 0);
      if (!claim.cleared && merit > hint_merit) {
        hint_merit = merit;
        hint = claim.push;
      }
    }
    std::atomic_thread_fence(std::memory_order_acquire);
    return version % 2 == 0 && bucket.version.load(std::memory_order_relaxed) == version ? proof
                                                                                         : std::nullopt;
  }

  // Replaces an entry that the new one makes needless, or else the one that was cheapest to prove.
  void store(const Position& position, int moves, const Proof<Words>& proof) {
    Bucket& bucket = bucket_of(position.key);
    const Lock lock(bucket, shared_);
    const Claim claim{static_cast<std::uint16_t>(moves), proof.cleared, proof.push};
    const Pattern pattern{proof.zone, position.open & proof.zone};
    int chosen = bucket.cheapest_slot(derive_seed(pattern.open.digest(), 0) % slots);
    for (const int slot : bucket.slots_of(position.key)) {
      const Pattern& old = bucket.patterns[slot];
      if (bucket.claims[slot].cleared == claim.cleared && claim.settles(bucket.claims[slot].moves) &&
          !(pattern.zone - old.zone).any() && pattern.matches(old.open)) {
        chosen = slot;
      }
    }
    write(bucket.keys[chosen], position.key);
    write(bucket.claims[chosen], claim);
    write(bucket.patterns[chosen].zone, pattern.zone);
    write(bucket.patterns[chosen].open, pattern.open);
  }

  // Starting small keeps an easy proof in the cache. No thread may be searching.
  void grow_to(std::size_t entries) {
    for (; bucket_count_ < most_buckets_ && bucket_count_ * slots < entries; bucket_count_ *= 2) {
      for (std::size_t index = 0; index < bucket_count_; ++index) {
        Bucket& low = buckets_[index];
        Bucket& high = buckets_[index + bucket_count_];
        for (int slot = 0; slot < slots; ++slot) {
          if ((low.keys[slot] & bucket_count_) == 0) continue;
          high.keys[slot] = std::exchange(low.keys[slot], 0);
          high.claims[slot] = std::exchange(low.claims[slot], {});
          high.patterns[slot] = low.patterns[slot];
        }
      }
    }
  }

 private:
  static constexpr int slots = 15;  // with its version, a bucket's keys and claims fill three cache lines

  // For the fields that one thread may read while another writes them.
  template <typename Field>
  static Field read(Field& field) {
    return std::atomic_ref(field).load(std::memory_order_relaxed);
  }
  template <typename Field>
  static void write(Field& field, const Field& value) {
    std::atomic_ref(field).store(value, std::memory_order_relaxed);
  }
  static CellSet<Words> read(CellSet<Words>& field) {
    CellSet<Words> cells;
    for (int word = 0; word < Words; ++word) cells.words[word] = read(field.words[word]);
    return cells;
  }
  static void write(CellSet<Words>& field, const CellSet<Words>& cells) {
    for (int word = 0; word < Words; ++word) write(field.words[word], cells.words[word]);
  }

  struct alignas(4) Claim {
    std::uint16_t moves : 15;
    bool cleared : 1;
    Push push;

    bool settles(int asked) const { return cleared ? moves <= asked : moves >= asked; }
  };

  struct Pattern {
    CellSet<Words> zone;
    CellSet<Words> open;

    bool matches(const CellSet<Words>& cells) const { return !((cells & zone) ^ open).any(); }
  };

  struct alignas(64) Bucket {
    std::array<std::uint64_t, slots> keys;
    std::atomic<std::uint32_t> version;  // odd during a store
    std::array<Claim, slots> claims;
    alignas(32) std::array<Pattern, slots> patterns;

    SmallSet slots_of(std::uint64_t key) {
      SmallSet found;
#pragma GCC unroll 16
      for (int slot = 0; slot < slots; ++slot) found.bits |= std::uint32_t{read(keys[slot]) == key} << slot;
      return found;
    }

    // Among equals, the first from `start` on. Always taking the same one would keep stale entries for ever.
    int cheapest_slot(int start) const {
      int cheapest = start;
      for (int slot = start + 1; slot < start + slots; ++slot) {
        const int wrapped = slot < slots ? slot : slot - slots;
        if (claims[wrapped].moves < claims[cheapest].moves) cheapest = wrapped;
      }
      return cheapest;
    }
  };

  class Lock {
   public:
    Lock(Bucket& bucket, bool needed) : version_(bucket.version) {
      while (needed && version_.fetch_or(1, std::memory_order_acquire) % 2 != 0) std::this_thread::yield();
      std::atomic_thread_fence(std::memory_order_release);
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { version_.store((version_.load(std::memory_order_relaxed) | 1) + 1, std::memory_order_release); }

   private:
    std::atomic<std::uint32_t>& version_;
  };

  Bucket& bucket_of(std::uint64_t key) const { return buckets_[key & (bucket_count_ - 1)]; }

  std::size_t most_buckets_;
  std::size_t bucket_count_;
  ZeroedPages<Bucket> buckets_;
  bool shared_;
};

}  // namespace beamref::solver
