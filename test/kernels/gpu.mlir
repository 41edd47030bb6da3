// RUN: not %kernel %s --group-size=4 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: error: the module has several kernels; name one with --kernel
// SEVERAL: note: kernels::sizes
// RUN: not %kernel %s --kernel=absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: the module has no kernel 'absent'

module attributes {gpu.container_module} {
  // RUN: not %kernel %s --kernel=host --group-size=1 2>&1 | FileCheck %s --check-prefix=HOST
  // HOST: gpu.mlir:[[@LINE+2]]:5: error: this is the host's code
  func.func @host(%n: index) {
    gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
      gpu.terminator
    }
    return
  }

  gpu.module @kernels {
    memref.global "private" constant @squares : memref<4xi32> = dense<[0, 1, 4, 9]>
    memref.global @count : memref<i32> = dense<0>

    // The values are the rows and the columns, the view's size, offset and stride, and the index.
    // RUN: %run %s --kernel=kernels::sizes b0=i32:2,3,2,1,2,1 u0=i32:1..6 u1=i32:0*4 | FileCheck %s --check-prefix=SIZES
    // SIZES: u1: 0 2 0 5
    gpu.func @sizes(%in: memref<?x?xi32>, %out: memref<?xi32, strided<[?], offset: ?>>, %column: index) kernel
        attributes {known_block_size = array<i32: 2, 1, 1>} {
      %row = gpu.thread_id x
      %x = memref.load %in[%row, %column] : memref<?x?xi32>
      memref.store %x, %out[%row] : memref<?xi32, strided<[?], offset: ?>>
      gpu.return
    }

    // RUN: %run %s --kernel=memories --group-size=4 --shared-size=16 u0=i32:0*4 u1=i32:7 | FileCheck %s --check-prefix=MEMORIES
    // MEMORIES: u0: 18 8 2 0
    // MEMORIES: u1: 11
    gpu.func @memories(%out: memref<4xi32, #gpu.address_space<global>>)
        workgroup(%tile: memref<4xi32, #gpu.address_space<workgroup>>)
        private(%own: memref<4xi32, #gpu.address_space<private>>) kernel {
      %c0 = arith.constant 0 : index
      %one = arith.constant 1 : i32
      %i = gpu.thread_id x
      %squares = memref.get_global @squares : memref<4xi32>
      %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      %words = memref.view %bytes[%c0][] : memref<?xi8, #gpu.address_space<workgroup>> to memref<4xi32, #gpu.address_space<workgroup>>
      %square = memref.load %squares[%i] : memref<4xi32>
      memref.store %square, %tile[%i] : memref<4xi32, #gpu.address_space<workgroup>>
      memref.store %square, %words[%i] : memref<4xi32, #gpu.address_space<workgroup>>
      gpu.barrier
      %other = affine.apply affine_map<(i) -> (3 - i)>(%i)
      %a = memref.load %tile[%other] : memref<4xi32, #gpu.address_space<workgroup>>
      %b = memref.load %words[%other] : memref<4xi32, #gpu.address_space<workgroup>>
      memref.store %b, %own[%i] : memref<4xi32, #gpu.address_space<private>>
      %c = memref.load %own[%i] : memref<4xi32, #gpu.address_space<private>>
      %sum = arith.addi %a, %c : i32
      memref.store %sum, %out[%i] : memref<4xi32, #gpu.address_space<global>>
      %count = memref.get_global @count : memref<i32>
      %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
      gpu.return
    }

    // RUN: %run %s --kernel=vectors --group-size=1 u0=f32:1..9 u1=f32:0*6 | FileCheck %s --check-prefix=VECTORS
    // VECTORS: u1: 82 84 112 129 82 3
    gpu.func @vectors(%in: memref<3x3xf32>, %out: memref<6xf32>) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %zero = arith.constant 0.0 : f32
      %corner = memref.subview %in[1, 1] [2, 2] [1, 1] : memref<3x3xf32> to memref<2x2xf32, strided<[3, 1], offset: 4>>
      %m = vector.transfer_read %corner[%c0, %c0], %zero : memref<2x2xf32, strided<[3, 1], offset: 4>>, vector<2x2xf32>
      // The last row and column are outside, and read as zero.
      %edge = vector.transfer_read %corner[%c1, %c1], %zero : memref<2x2xf32, strided<[3, 1], offset: 4>>, vector<2x2xf32>
      %square = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>,
          indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]}
          %m, %m, %edge : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
      %flat = vector.shape_cast %square : vector<2x2xf32> to vector<4xf32>
      vector.store %flat, %out[%c0] : memref<6xf32>, vector<4xf32>
      %least = vector.reduction <minnumf>, %flat : vector<4xf32> into f32
      affine.store %least, %out[4] : memref<6xf32>
      %nine = vector.extract %edge[0, 0] : f32 from vector<2x2xf32>
      %root = math.sqrt %nine : f32
      affine.store %root, %out[5] : memref<6xf32>
      gpu.return
    }

    // RUN: %run %s --kernel=lanes --group-size=8 u0=i32:0*8 | FileCheck %s --check-prefix=LANES
    // LANES: u0: 28031 28032 28033 28030 28075 28076 28077 28070
    gpu.func @lanes(%out: memref<8xi32>) kernel {
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %c4 = arith.constant 4 : i32
      %c10 = arith.constant 10 : i32
      %c1000 = arith.constant 1000 : i32
      %i = gpu.global_id x
      %x = arith.index_cast %i : index to i32
      %next, %valid = gpu.shuffle down %x, %c1, %c4 : i32
      %ones = arith.select %valid, %next, %c0 : i32
      %most = gpu.subgroup_reduce maxsi %x : (i32) -> i32
      %sum = gpu.all_reduce add %x uniform {} : (i32) -> i32
      %tens = arith.muli %most, %c10 : i32
      %thousands = arith.muli %sum, %c1000 : i32
      %low = arith.addi %tens, %ones : i32
      %all = arith.addi %thousands, %low : i32
      memref.store %all, %out[%i] : memref<8xi32>
      gpu.return
    }

    // Thread 0 fails its assertion, and the others see the copy that it made.
    // RUN: %run %s --kernel=copies --group-size=3 u0=i32:1..6 u1=i32:0*3 | FileCheck %s --check-prefix=COPIES
    // COPIES: u1: 0 3 5
    gpu.func @copies(%in: memref<3x2xi32>, %out: memref<3xi32>) kernel {
      %c0 = arith.constant 0 : index
      %i = gpu.thread_id x
      %tile = memref.alloca() : memref<3x1xi32, #gpu.address_space<workgroup>>
      %other = arith.cmpi ne, %i, %c0 : index
      scf.if %other {
      } else {
        %column = memref.subview %in[0, 0] [3, 1] [1, 1] : memref<3x2xi32> to memref<3x1xi32, strided<[2, 1]>>
        memref.copy %column, %tile : memref<3x1xi32, strided<[2, 1]>> to memref<3x1xi32, #gpu.address_space<workgroup>>
      }
      gpu.barrier
      cf.assert %other, "first"
      %x = memref.load %tile[%i, %c0] : memref<3x1xi32, #gpu.address_space<workgroup>>
      memref.store %x, %out[%i] : memref<3xi32>
      gpu.return
    }

    // RUN: %run %s --kernel=product --group-size=4 u0=i32:1 u1=f32:3 | FileCheck %s --check-prefix=PRODUCT
    // PRODUCT: u0: 81
    // PRODUCT: u1: 0.1875
    gpu.func @product(%out: memref<i32>, %real: memref<f32>) kernel {
      %three = arith.constant 3 : i32
      %old = memref.atomic_rmw muli %three, %out[] : (i32, memref<i32>) -> i32
      %half = arith.constant 0.5 : f32
      %before = memref.atomic_rmw mulf %half, %real[] : (f32, memref<f32>) -> f32
      gpu.return
    }

    // RUN: not %kernel %s --kernel=root --group-size=1 2>&1 | FileCheck %s --check-prefix=ROOT
    // ROOT: gpu.mlir:[[@LINE+2]]:{{[0-9]+}}: error: call of the undefined function 'cbrt'; --link
    gpu.func @root(%out: memref<f64>, %x: f64) kernel {
      %y = math.cbrt %x : f64
      memref.store %y, %out[] : memref<f64>
      gpu.return
    }

    // RUN: not %kernel %s --kernel=heap --group-size=1 2>&1 | FileCheck %s --check-prefix=HEAP
    // HEAP: gpu.mlir:[[@LINE+2]]:{{[0-9]+}}: error: 'memref.alloc' op needs a heap
    gpu.func @heap(%x: i32) kernel {
      %memory = memref.alloc() : memref<i32>
      memref.store %x, %memory[] : memref<i32>
      gpu.return
    }

    // RUN: not %kernel %s --kernel=address --group-size=1 2>&1 | FileCheck %s --check-prefix=ADDRESS
    // ADDRESS: gpu.mlir:[[@LINE+2]]:{{[0-9]+}}: error: {{.+}} cannot fit an address in an index of 32 bits
    gpu.func @address(%out: memref<index>) kernel {
      %address = memref.extract_aligned_pointer_as_index %out : memref<index> -> index
      memref.store %address, %out[] : memref<index>
      gpu.return
    }

    // RUN: %kernel %s --kernel=warp --group-size=32 -o %t.dxil 2>&1 | FileCheck %s --check-prefix=WARP
    // WARP: gpu.mlir:[[@LINE+3]]:{{[0-9]+}}: warning: this works on 32 lanes
    gpu.func @warp(%out: memref<i32>, %x: i32) kernel {
      %c32 = arith.constant 32 : i32
      %y, %valid = gpu.shuffle idx %x, %x, %c32 : i32
      memref.store %y, %out[] : memref<i32>
      gpu.return
    }

    // RUN: not %kernel %s --kernel=print --group-size=1 2>&1 | FileCheck %s --check-prefix=PRINT
    // PRINT: gpu.mlir:[[@LINE+2]]:7: error: DXIL has no printf
    gpu.func @print() kernel {
      gpu.printf "hello"
      gpu.return
    }

    // RUN: not %kernel %s --kernel=unranked --group-size=1 2>&1 | FileCheck %s --check-prefix=UNRANKED
    // UNRANKED: gpu.mlir:[[@LINE+1]]:24: error: a kernel's memref needs a rank and strides
    gpu.func @unranked(%any: memref<*xf32>) kernel {
      gpu.return
    }

    // RUN: not %kernel %s --kernel=cluster --group-size=1 2>&1 | FileCheck %s --check-prefix=CLUSTER
    // CLUSTER: gpu.mlir:[[@LINE+2]]:{{[0-9]+}}: error: 'gpu.cluster_id' op has no conversion
    gpu.func @cluster(%out: memref<index>) kernel {
      %id = gpu.cluster_id x
      memref.store %id, %out[] : memref<index>
      gpu.return
    }
  }
}
