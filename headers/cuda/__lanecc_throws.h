//===- __lanecc_throws.h - Where libstdc++ would throw, the device stops --===//
//
// Templates bind these names where they are defined, so this comes before any
// header of the C++ library.
//
//===----------------------------------------------------------------------===//

#pragma once

#include <__lanecc_assert.h>

namespace std {

#define __LANECC_THROW(name)                                                   \
  template <class... _Args>                                                    \
  __LANECC_DEVICE __attribute__((__noreturn__)) void __throw_##name(           \
      const _Args &...) {                                                      \
    __builtin_trap();                                                          \
  }
__LANECC_THROW(bad_alloc)
__LANECC_THROW(bad_array_new_length)
__LANECC_THROW(bad_optional_access)
__LANECC_THROW(bad_variant_access)
__LANECC_THROW(domain_error)
__LANECC_THROW(invalid_argument)
__LANECC_THROW(length_error)
__LANECC_THROW(logic_error)
__LANECC_THROW(out_of_range)
__LANECC_THROW(out_of_range_fmt)
__LANECC_THROW(overflow_error)
__LANECC_THROW(range_error)
__LANECC_THROW(runtime_error)
#undef __LANECC_THROW

template <class = void>
__LANECC_DEVICE __attribute__((__noreturn__)) void
__glibcxx_assert_fail(const char *__file, int __line, const char *__function,
                      const char *__condition) noexcept {
  __assertfail(__condition, __file, __line, __function, 1);
}

// With assertions off, only a constant expression that is invalid calls this.
template <class = void> __LANECC_DEVICE void __glibcxx_assert_fail() {}

} // namespace std
