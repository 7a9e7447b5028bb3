import { Group, Text } from '@mantine/core';
import logo from './logo.svg';

export const Brand = () => (
  <Group gap={10}>
    <img src={logo} alt="" width={26} height={26} />
    <Text size="lg" fw={600}>
      Wakil
    </Text>
  </Group>
);
