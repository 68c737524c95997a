project('squares', 'cuda', 'cpp', default_options: ['buildtype=release'])
executable('app', 'squares.cu', dependencies: dependency('cuda', version: '>=12'))
