// The validator works out the flags again, and wants exactly the same.

// RUN: dxil-opt %s --split-input-file --emit=llvm | FileCheck %s
// RUN: dxil-opt %s --split-input-file --emit=container -o %t.all

// Nothing special.
// CHECK-LABEL: define void @main(
// CHECK-NOT: !{i32 0, i64
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    dxil.add %zero, %zero : i32
    dxil.return
  }
}

// -----

// Doubles: bit 2.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 4{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %d = dxil.constant 1.0 : f64
    dxil.fadd %d, %d : f64
    dxil.return
  }
}

// -----

// Their division: bits 2, 6.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 68{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %d = dxil.constant 1.0 : f64
    dxil.fdiv %d, %d : f64
    dxil.return
  }
}

// -----

// A result that nothing reads does not count.
// CHECK-LABEL: define void @main(
// CHECK-NOT: !{i32 0, i64
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.resource @r cbuffer constants space 0 register 0 count 1 {size = 16 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    dxil.cbuffer_load_legacy %h, %zero : f64
    dxil.return
  }
}

// -----

// Nor do the lanes of a vector.
// CHECK-LABEL: define void @main(
// CHECK-NOT: !{i32 0, i64
module attributes {dxil.target = #dxil.target<cs_6_9>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %v = dxil.constant dense<1> : vector<2xi64>
    dxil.add %v, %v : vector<2xi64>
    dxil.return
  }
}

// -----

// Native 16-bit types in use: bits 5, 23.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 8388640{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_2, native_16bit>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %x = dxil.constant 1 : i16
    dxil.add %x, %x : i16
    dxil.return
  }
}

// -----

// Msad and waves: bits 7, 19.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 524416{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    dxil.msad %zero, %zero, %zero : i32
    dxil.wave_get_lane_count
    dxil.return
  }
}

// -----

// A wide load from a typed UAV: bit 13.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 8192{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_8>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32 {components = 2 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// A narrow one.
// CHECK-LABEL: define void @main(
// CHECK-NOT: !{i32 0, i64
module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_8>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Validator 1.0 counts every load from a UAV: bits 4, 13.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 8208{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Over eight UAV slots: bits 4, 15.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 32784{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_6>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 9
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Validator 1.5 counts ranges, not slots: bit 4.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 16{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_5>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 9
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// A UAV in a vertex shader: bits 4, 16.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 65552{{[,}]}}
module attributes {dxil.target = #dxil.target<vs_6_0, validator_1_8>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main vertex
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// An ordered view in a pixel shader: bits 4, 18.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 262160{{[,}]}}
module attributes {dxil.target = #dxil.target<ps_6_0, validator_1_8>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1 {rasterizerOrdered}
  dxil.entry @main pixel
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    dxil.buffer_load %h, %zero, %u : i32
    %true = dxil.constant true
    dxil.discard %true
    dxil.return
  }
}

// -----

// UAVs do not alias from 6.7 on: bits 4, 33.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 8589934608{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_7>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %new_h = dxil.create_handle_from_binding @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Unless the module says so: bit 4.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 16{{[,}]}}
module attributes {dxil.resources_may_alias, dxil.target = #dxil.target<cs_6_7>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %new_h = dxil.create_handle_from_binding @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Which takes some other flag: bit 1.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 2{{[,}]}}
module attributes {dxil.resources_may_alias, dxil.target = #dxil.target<cs_6_7>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %new_h = dxil.create_handle_from_binding @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// A 64-bit atomic on a typed buffer: bits 20, 27.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 135266304{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_6>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint64
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %l = dxil.constant 1 : i64
    %new_h = dxil.create_handle_from_binding @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    dxil.atomic_bin_op %h, %zero, %u, %u, %l kind(add) : i64
    dxil.return
  }
}

// -----

// One in groupshared memory: bits 20, 28.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 269484032{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_6>} {
  dxil.global @g : !dxil.ptr<i64, 3>
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %l = dxil.constant 1 : i64
    %p = dxil.addressof @g : !dxil.ptr<i64, 3>
    dxil.atomicrmw add %p, %l : !dxil.ptr<i64, 3>
    dxil.return
  }
}

// -----

// One on a library's array, which the validator takes for the heap: bits 4, 20, 32, 33.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 12885950480{{[,}]}}
module attributes {dxil.target = #dxil.target<lib_6_8>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 2
  dxil.entry @main compute threads [4, 1, 1] wave_size [16, 64, 32]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %l = dxil.constant 1 : i64
    %new_h = dxil.create_handle_for_lib @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    dxil.atomic_bin_op %h, %zero, %u, %u, %l kind(add) : i64
    dxil.return
  }
}

// -----

// A clamped sample with an offset from run time: bits 12, 34.
// CHECK-LABEL: define void @main(
// CHECK: !{i32 0, i64 17179873280{{[,}]}}
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.resource @r srv texture_1d space 0 register 0 count 1 of float32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %new_h = dxil.create_handle_from_binding @r[%zero]
    %h = dxil.annotate_handle %new_h as @r
    %f = dxil.constant 1.0 : f32
    %n = dxil.undef : f32
    %new_s = dxil.create_handle_from_binding @s[%zero]
    %s = dxil.annotate_handle %new_s as @s
    %i = dxil.thread_id %zero
    dxil.sample %h, %s, %f, %n, %n, %n, %i, %u, %u, %f : f32
    dxil.return
  }
}
