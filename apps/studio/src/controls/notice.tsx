import { Alert, type AlertProps, Button, Group, Text } from '@mantine/core';

/** A line of advice, with the button that acts on it. */
export const Notice = ({
  button,
  onPress,
  children,
  ...look
}: AlertProps & { button?: string; onPress?: () => void }) => (
  <Alert color="yellow" role="status" py={6} px="sm" {...look}>
    <Group justify="space-between" gap="xs">
      <Text className="wraps">{children}</Text>
      {button && (
        <Button size="compact-sm" variant="default" onClick={onPress}>
          {button}
        </Button>
      )}
    </Group>
  </Alert>
);
