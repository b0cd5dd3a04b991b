// Zeroed memory that costs nothing until it is touched.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace beamref::solver {

// `Element` must be valid when all its bytes are zero.
template <typename Element>
class ZeroedPages {
 public:
  explicit ZeroedPages(std::size_t count)
      : bytes_(count * sizeof(Element)),
        pages_(mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1,
                    0)) {
    if (pages_ == MAP_FAILED) throw std::bad_alloc();
    madvise(pages_, bytes_, MADV_HUGEPAGE);  // only a hint, which spares a hash table most of its TLB misses
  }
  ZeroedPages(const ZeroedPages&) = delete;
  ZeroedPages& operator=(const ZeroedPages&) = delete;
  ~ZeroedPages() { munmap(pages_, bytes_); }

  Element& operator[](std::size_t index) const { return static_cast<Element*>(pages_)[index]; }

 private:
  std::size_t bytes_;
  void* pages_;
};

}  // namespace beamref::solver
