#!/usr/bin/env perl
# Shortens the names that the wasm module and its glue share. wasm-bindgen puts a random hash in
# each, and the two copies of those are 8 KB that gzip cannot squeeze.
use strict;
use warnings;

my ( $wasm_path, $glue_path ) = @ARGV;
my ( $IMPORTS,   $EXPORTS )   = ( 2, 7 );
my $HASHED = qr/__w(?:bg|bindgen)_\w+?_[0-9a-f]{16}|wasm_bindgen_\w+/a;

sub slurp { open my $file, '<:raw', $_[0] or die "$_[0]: $!"; local $/; return scalar <$file> }
sub spill { open my $file, '>:raw', $_[0] or die "$_[0]: $!"; print {$file} $_[1] or die $!; return }

# Section sizes are LEB128: seven bits a byte, the lowest first.
sub size_from { my $size = 0; $size = $size * 128 + ( $_ & 127 ) for reverse unpack 'C*', $_[0]; return $size }
sub size_bytes { my $n = shift; return $n < 128 ? chr $n : chr( $n & 127 | 128 ) . size_bytes( $n >> 7 ) }

my ( $wasm, $glue, $next, %short ) = ( slurp($wasm_path), slurp($glue_path), 'a' );
my $output = substr $wasm, 0, 8, '';
while ( $wasm =~ s/\A(.)([\x80-\xff]*[\x00-\x7f])//s ) {
    my ( $id, $size ) = ( $1, $2 );
    my $section = substr $wasm, 0, size_from($size), '';
    if ( ord $id == $IMPORTS || ord $id == $EXPORTS ) {
        $section =~ s{([\x80-\xff]?[\x00-\x7f])($HASHED)}{
            size_from($1) == length $2 or die "the name $2 is not where it should be";
            pack 'C/a', $short{$2} = '_' . $next++
        }gse;
    }
    $output .= $id . size_bytes( length $section ) . $section;
}

$glue =~ s/\b($HASHED)\b/$short{$1} || $1/ge;
$glue =~ s/^\s+//mg;
$glue =~ s{^// .*\n}{}mg;
$glue =~ s/^console\.warn\('using deprecated.*\n//mg;
$glue =~ s/"`WebAssembly.instantiateStreaming` failed[^\n]*", e/"Serve .wasm as application\/wasm", e/;
$glue =~ s/const ret = ([^\n]*);\nreturn ret;/return $1;/g;
spill( $wasm_path, $output );
spill( $glue_path, $glue );
